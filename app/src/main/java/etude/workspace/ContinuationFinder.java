package etude.workspace;

import etude.library.Aliases;
import etude.library.CopyMerge;
import etude.library.GameEntry;
import etude.library.GameIdentity;
import etude.library.GameIdentity.Pairing;
import etude.study.Chapter;
import etude.study.Study;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out one {@link ContinuedStudy}. */
final class ContinuationFinder {
    /** A merge into the chapter at a place of the study. */
    private record Match(int place, CopyMerge merge) {
        int sharedMoves() {
            return merge.game().sharedMoves(merge.copy());
        }
    }

    private final Study study;
    private final Aliases aliases;
    private final List<Chapter> chapters;
    private final Map<Pairing, List<Integer>> places;
    private final Map<Integer, GameIdentity> games = new HashMap<>();
    private final Set<Integer> matched = new HashSet<>();
    private final Set<Integer> continued = new LinkedHashSet<>();

    ContinuationFinder(Study study, Aliases aliases) {
        this.study = study;
        this.aliases = aliases;
        List<Chapter> own = study.chapters();
        chapters = new ArrayList<>(own);
        places = IntStream.range(0, own.size())
                .filter(place -> GameEntry.isGame(own.get(place)))
                .boxed()
                .collect(Collectors.groupingBy(place -> Pairing.of(own.get(place), aliases)));
    }

    /** Plain copies go first, so that no other game of the same players is taken for the way that a chapter's game went. */
    Optional<ContinuedStudy> find(List<Chapter> incoming) {
        List<Chapter> rest = mergeCopies(incoming);
        int diverted = mergeOverAnalysis(rest);
        if (continued.isEmpty()) {
            return Optional.empty();
        }
        Set<Chapter> present = new HashSet<>(study.chapters());
        (diverted == 0 ? rest : mergeCopies(rest))
                .stream().filter(chapter -> !present.contains(chapter)).forEach(chapters::add);
        int first = continued.iterator().next();
        GameIdentity now = gameAt(first);
        return Optional.of(new ContinuedStudy(
                study,
                study.withChapters(chapters),
                List.copyOf(continued),
                diverted,
                now.line().size()
                        - now.sharedMoves(GameIdentity.of(study.chapters().get(first), aliases)),
                chapters.size() - study.chapters().size()));
    }

    /** Gives the records that are no copies. */
    private List<Chapter> mergeCopies(List<Chapter> records) {
        List<Chapter> rest = new ArrayList<>();
        for (Chapter record : records) {
            matches(record, CopyMerge::of)
                    .min(Comparator.comparing(Match::merge, CopyMerge.LIKELIEST_FIRST))
                    .ifPresentOrElse(match -> apply(match, match.merge().continuesGame()), () -> rest.add(record));
        }
        return rest;
    }

    /** Takes the records that it merges out of the list, and gives their number. The longest common beginning goes first. */
    private int mergeOverAnalysis(List<Chapter> records) {
        List<Match> likeliest = records.stream()
                .flatMap(record -> matches(record, CopyMerge::overAnalysis)
                        .filter(match -> !matched.contains(match.place()))
                        .max(Comparator.comparingInt(Match::sharedMoves))
                        .stream())
                .sorted(Comparator.comparingInt(Match::sharedMoves).reversed())
                .toList();
        int merged = 0;
        for (Match match : likeliest) {
            if (!matched.contains(match.place())) {
                apply(match, true);
                records.remove(match.merge().copy().chapter());
                merged++;
            }
        }
        return merged;
    }

    private Stream<Match> matches(Chapter record, BiFunction<GameIdentity, GameIdentity, Optional<CopyMerge>> merging) {
        List<Integer> candidates = places.getOrDefault(Pairing.of(record, aliases), List.of());
        if (candidates.isEmpty() || !GameEntry.isGame(record)) {
            return Stream.empty();
        }
        GameIdentity copy = GameIdentity.of(record, aliases);
        return candidates.stream()
                .flatMap(place -> merging.apply(gameAt(place), copy).map(merge -> new Match(place, merge)).stream());
    }

    private GameIdentity gameAt(int place) {
        return games.computeIfAbsent(place, at -> GameIdentity.of(chapters.get(at), aliases));
    }

    private void apply(Match match, boolean continues) {
        chapters.set(match.place(), match.merge().merged());
        games.remove(match.place());
        matched.add(match.place());
        if (continues) {
            continued.add(match.place());
        }
    }
}
