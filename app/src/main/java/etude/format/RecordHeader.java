package etude.format;

import etude.game.Position;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.Study;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a record says about its game besides the start and the moves, gathered into a chapter. */
final class RecordHeader {
    static final String TERMINATION = "Termination";
    static final String RESIGNATION = "resignation";

    private final Map<String, String> tags = new LinkedHashMap<>();
    private int repeats;
    private @Nullable String name;
    private @Nullable PuzzleSpec puzzle;

    /** A repeated tag keeps its different values, joined. */
    void tag(String tag, String value) {
        String earlier = tags.putIfAbsent(tag, value);
        if (earlier != null && !earlier.equals(value) && repeats++ < FileLimits.REPEATS) {
            tags.put(tag, earlier + "; " + value);
        }
    }

    void tagIfAbsent(String tag, String value) {
        tags.putIfAbsent(tag, value);
    }

    void name(String given) {
        name = given;
    }

    /** Takes a puzzle in the JSON of the study file; any other text is kept as the tag that held it. */
    void puzzle(String tag, String json) {
        JsonChapterReader.parsePuzzle(json).ifPresentOrElse(spec -> puzzle = spec, () -> tag(tag, json));
    }

    /** Notes an end that the rules cannot see. */
    void forfeit(Side loser, String termination) {
        tagIfAbsent(Chapter.RESULT, winOf(loser.opponent()));
        tagIfAbsent(TERMINATION, termination);
    }

    Chapter toChapter(int number, Position start, Node root) {
        return new Chapter("", name == null ? defaultName(tags, number) : name, start, root, tags, puzzle, Map.of())
                .withDerivedId();
    }

    static String winOf(Side winner) {
        return winner == Side.FIRST ? "1-0" : "0-1";
    }

    /** The name of a chapter, unless a reader would give it that name by itself. */
    static Optional<String> ownName(Study study, int index) {
        Chapter chapter = study.chapters().get(index);
        return Optional.of(chapter.name()).filter(own -> !own.equals(defaultName(chapter.tags(), index + 1)));
    }

    /** The title of a study, unless it is a mere collection of games, which its file's name describes as well. */
    static Optional<String> ownTitle(Study study) {
        boolean named = IntStream.range(0, study.chapters().size())
                .anyMatch(index -> ownName(study, index).isPresent());
        return named ? Optional.of(study.title()) : Optional.empty();
    }

    private static String defaultName(Map<String, String> tags, int number) {
        String first = tags.getOrDefault(Chapter.FIRST_PLAYER, "");
        String second = tags.getOrDefault(Chapter.SECOND_PLAYER, "");
        if (first.isBlank() && second.isBlank()) {
            return "Game " + number;
        }
        return (first.isBlank() ? "?" : first) + " – " + (second.isBlank() ? "?" : second);
    }
}
