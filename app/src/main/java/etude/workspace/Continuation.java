package etude.workspace;

import etude.library.Aliases;
import etude.library.CopyMerge;
import etude.library.GameEntry;
import etude.library.GameIdentity;
import etude.library.GameIdentity.Pairing;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A study with pasted or opened chapters taken in: copies of its games are merged into them, and the rest are added.
 *
 * @param continued the places of the chapters that got more moves or their result; never empty
 * @param added how many chapters are new
 */
public record Continuation(Study before, Study after, List<Integer> continued, int added) {
    /** Empty unless one of the chapters is a later copy of one of the study's games. It may take a while. */
    public static Optional<Continuation> find(Study study, List<Chapter> incoming, Aliases aliases) {
        List<Chapter> chapters = new ArrayList<>(study.chapters());
        Set<Chapter> present = new HashSet<>(chapters);
        Map<Pairing, List<Integer>> places = IntStream.range(0, chapters.size())
                .filter(place -> GameEntry.isGame(chapters.get(place)))
                .boxed()
                .collect(Collectors.groupingBy(place -> Pairing.of(chapters.get(place), aliases)));
        Map<Integer, GameIdentity> games = new HashMap<>();
        List<Integer> continued = new ArrayList<>();
        for (Chapter chapter : incoming) {
            List<Integer> candidates = places.getOrDefault(Pairing.of(chapter, aliases), List.of());
            candidates.forEach(place -> games.computeIfAbsent(place, at -> GameIdentity.of(chapters.get(at), aliases)));
            Optional<Map.Entry<Integer, CopyMerge>> match = candidates.isEmpty() || !GameEntry.isGame(chapter)
                    ? Optional.empty()
                    : likeliest(GameIdentity.of(chapter, aliases), candidates, games);
            if (match.isEmpty()) {
                if (!present.contains(chapter)) {
                    chapters.add(chapter);
                }
                continue;
            }
            int place = match.get().getKey();
            chapters.set(place, match.get().getValue().merged());
            games.remove(place);
            if (match.get().getValue().continuesGame() && !continued.contains(place)) {
                continued.add(place);
            }
        }
        return continued.isEmpty()
                ? Optional.empty()
                : Optional.of(new Continuation(
                        study,
                        study.withChapters(chapters),
                        List.copyOf(continued),
                        chapters.size() - study.chapters().size()));
    }

    private static Optional<Map.Entry<Integer, CopyMerge>> likeliest(
            GameIdentity copy, List<Integer> places, Map<Integer, GameIdentity> games) {
        return places.stream()
                .flatMap(
                        place -> CopyMerge.of(Objects.requireNonNull(games.get(place)), copy)
                                .map(merge -> Map.entry(place, merge))
                                .stream())
                .min(Map.Entry.comparingByValue(CopyMerge.LIKELIEST_FIRST));
    }

    /** The first of the chapters that are continued, as it was. */
    public Chapter firstChapter() {
        return before.chapters().get(continued.get(0));
    }

    /** How many moves that chapter gains; none if it gains only its result. */
    public int newMoves() {
        return after.chapters().get(continued.get(0)).root().mainLine().size()
                - firstChapter().root().mainLine().size();
    }

    /** Makes it one undo step of the study, which must still be {@link #before}, and goes to the latest move. */
    public void applyTo(OpenStudy study) {
        int place = continued.get(0);
        MovePath end = MovePath.of(after.chapters().get(place).root().mainLine());
        study.edit(Messages.get("library.continueEdit", continued.size()), after, new Cursor(place, end));
    }
}
