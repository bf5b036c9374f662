package etude.library;

import etude.format.record.RecordHeader;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PartialDate;
import etude.study.Study;
import etude.study.TreeEdits;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A game with a copy of it merged in: the longer line, and the tags, notes and variations of both. Where the two disagree,
 * the game's own word stands.
 */
public record CopyMerge(GameIdentity game, GameIdentity copy, Chapter merged) {
    /** For a record that is a copy of several games: the one that it most likely records comes first. */
    public static final Comparator<CopyMerge> LIKELIEST_FIRST = Comparator.comparing(CopyMerge::changesGame)
            .thenComparing(
                    merge -> merge.game.line().size() != merge.copy.line().size())
            .thenComparingInt(merge ->
                    -Math.min(merge.game.line().size(), merge.copy.line().size()))
            .thenComparingLong(merge -> -merge.tagsInCommon());

    /** These say how far a record goes, so the later copy's stand. */
    private static final Set<String> PROGRESS_TAGS =
            Set.of(Chapter.RESULT, RecordHeader.TERMINATION, "PlyCount", "CurrentPosition", "EndDate", "EndTime");

    /** What a copy has that the game had not. */
    public enum Difference {
        MOVES,
        RESULT,
        NOTES,
        TAGS,
        /** Another judgement of a move, which is the one thing that is not taken over. */
        JUDGEMENT
    }

    /** Empty unless the two are {@linkplain GameIdentity#isCopyOf copies}. */
    public static Optional<CopyMerge> of(GameIdentity game, GameIdentity copy) {
        if (!game.isCopyOf(copy)) {
            return Optional.empty();
        }
        Chapter own = game.chapter();
        Map<String, String> fields = new LinkedHashMap<>(own.unknownFields());
        copy.chapter().unknownFields().forEach(fields::putIfAbsent);
        return Optional.of(new CopyMerge(
                game,
                copy,
                new Chapter(
                        own.id(),
                        hasOwnName(copy.chapter()) && !hasOwnName(own)
                                ? copy.chapter().name()
                                : own.name(),
                        own.start(),
                        TreeEdits.merge(treeBeside(game, copy), treeBeside(copy, game)),
                        mergeTags(game, copy),
                        own.puzzle(),
                        fields)));
    }

    /**
     * For a game whose main line may be analysis of moves to come: the copy's moves become the main line, and the analysis a
     * variation. Empty unless the two part after a common beginning, the game has no
     * Result tag, and no tag that both know differs.
     */
    public static Optional<CopyMerge> overAnalysis(GameIdentity game, GameIdentity copy) {
        int shared = game.sharedMoves(copy);
        boolean parted =
                shared > 0 && shared < Math.min(game.line().size(), copy.line().size());
        Chapter own = game.chapter();
        if (!parted
                || !game.pairing().hasPlayers()
                || !GameTags.value(own, Chapter.RESULT).isEmpty()
                || tagsDiffer(game, copy)) {
            return Optional.empty();
        }
        MovePath played = MovePath.of(copy.line());
        Map<String, String> tags = new LinkedHashMap<>(own.tags());
        tags.replaceAll((name, value) ->
                PROGRESS_TAGS.contains(name) ? copy.chapter().tags().getOrDefault(name, value) : value);
        Chapter following = own.withRoot(TreeEdits.makeMainLine(own.root().withLine(played), played));
        return of(GameIdentity.of(following.withTags(tags), game.pairing()), copy)
                .map(merge -> new CopyMerge(game, copy, merge.merged));
    }

    private static boolean tagsDiffer(GameIdentity game, GameIdentity copy) {
        Map<String, String> own = game.otherTags();
        return copy.otherTags().entrySet().stream()
                .filter(tag -> !PROGRESS_TAGS.contains(tag.getKey()))
                .anyMatch(tag -> !tag.getValue().equalsIgnoreCase(own.getOrDefault(tag.getKey(), tag.getValue())));
    }

    public boolean changesGame() {
        return !merged.equals(game.chapter());
    }

    /** Whether the copy has more moves, or the result. */
    public boolean continuesGame() {
        return copy.isLaterThan(game);
    }

    public Set<Difference> differences() {
        Set<Difference> found = EnumSet.noneOf(Difference.class);
        if (copy.line().size() > game.line().size()) {
            found.add(Difference.MOVES);
        }
        if (copy.hasResult() && !game.hasResult()) {
            found.add(Difference.RESULT);
        }
        if (!merged.root().equals(treeBeside(game, copy).withLine(MovePath.of(copy.line())))) {
            found.add(Difference.NOTES);
        }
        if (!header(merged).equals(header(game.chapter()))) {
            found.add(Difference.TAGS);
        }
        if (overrulesCopy()) {
            found.add(Difference.JUDGEMENT);
        }
        return found;
    }

    /** All but the moves and the result. */
    private static Chapter header(Chapter chapter) {
        Map<String, String> tags = new LinkedHashMap<>(chapter.tags());
        tags.remove(Chapter.RESULT);
        return chapter.withRoot(Node.EMPTY).withTags(tags);
    }

    private boolean overrulesCopy() {
        Deque<Node> pairs = new ArrayDeque<>(List.of(copy.chapter().root(), merged.root()));
        while (!pairs.isEmpty()) {
            Node offered = pairs.pop();
            Node kept = pairs.pop();
            Optional<Glyph> judgement = offered.notes().personsJudgement();
            if (judgement.isPresent() && !judgement.equals(Glyph.of(kept.notes()))) {
                return true;
            }
            for (Node child : offered.children()) {
                pairs.push(kept.child(child.requireMove()).orElseThrow());
                pairs.push(child);
            }
        }
        return false;
    }

    private long tagsInCommon() {
        return copy.otherTags().entrySet().stream()
                .filter(game.otherTags().entrySet()::contains)
                .count();
    }

    /** A review of a record that ended in mid-turn judged half a turn. No later review would correct that, so it goes. */
    private static Node treeBeside(GameIdentity record, GameIdentity other) {
        Chapter chapter = record.chapter();
        MovePath end = MovePath.of(record.line());
        if (record.line().size() >= other.line().size()
                || chapter.positionAt(end).startsTurn()) {
            return chapter.root();
        }
        return chapter.root().update(end, node -> node.withNotes(withoutReview(node.notes())));
    }

    private static Notes withoutReview(Notes notes) {
        Evaluation review = notes.evaluation();
        return review == null
                ? notes
                : notes.withEvaluation(null)
                        .withGlyphs(notes.glyphs().stream()
                                .filter(code -> code != review.glyph())
                                .toList());
    }

    private static Map<String, String> mergeTags(GameIdentity game, GameIdentity copy) {
        Map<String, String> tags = new LinkedHashMap<>(game.chapter().tags());
        copy.chapter().tags().forEach((name, value) -> {
            String own = tags.getOrDefault(name, "");
            boolean saysMore = !GameTags.isKnown(own)
                    || (PROGRESS_TAGS.contains(name) && copy.isLaterThan(game))
                    || (name.equals(Chapter.DATE) && PartialDate.ofTag(value).compareTo(PartialDate.ofTag(own)) > 0);
            boolean outdated = PROGRESS_TAGS.contains(name) && game.isLaterThan(copy);
            if (GameTags.isKnown(value) && saysMore && !outdated) {
                tags.put(name, value);
            }
        });
        return tags;
    }

    /** Readers name a game after its players, or else after its place in the file. */
    private static boolean hasOwnName(Chapter chapter) {
        return !chapter.name().matches("Game \\d+")
                && RecordHeader.ownName(Study.of("", List.of(chapter)), 0).isPresent();
    }
}
