package etude.format.record;

import etude.format.io.FileLimits;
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
public final class RecordHeader {
    public static final String TERMINATION = "Termination";
    public static final String RESIGNATION = "resignation";

    private final Map<String, String> tags = new LinkedHashMap<>();
    private int repeats;
    private @Nullable String name;
    private @Nullable PuzzleSpec puzzle;

    /** A repeated tag keeps its different values, joined. */
    public void tag(String tag, String value) {
        String earlier = tags.putIfAbsent(tag, value);
        if (earlier != null && !earlier.equals(value) && repeats++ < FileLimits.REPEATS) {
            tags.put(tag, earlier + "; " + value);
        }
    }

    public void tagIfAbsent(String tag, String value) {
        tags.putIfAbsent(tag, value);
    }

    public void name(String given) {
        name = given;
    }

    /** Takes the puzzle that a tag holds; any other text is kept as that tag. */
    public void puzzle(String tag, String value, Optional<PuzzleSpec> parsed) {
        parsed.ifPresentOrElse(spec -> puzzle = spec, () -> tag(tag, value));
    }

    /** Whether the record has a name, or players to be named after. */
    public boolean isNamed() {
        return name != null || tags.containsKey(Chapter.FIRST_PLAYER) || tags.containsKey(Chapter.SECOND_PLAYER);
    }

    /** Gives a finished game its result; or, from moves that are {@code pasted} bare, takes it. */
    void finish(Position end, boolean pasted) {
        Optional<String> result = end.outcome().map(Chapter::resultOf);
        if (pasted && result.isPresent() && tags.keySet().stream().allMatch(Chapter.RESULT::equals)) {
            tags.remove(Chapter.RESULT, result.get());
        } else {
            result.ifPresent(text -> tagIfAbsent(Chapter.RESULT, text));
        }
    }

    /** Notes an end that the rules cannot see. */
    public void forfeit(Side loser, String termination) {
        tagIfAbsent(Chapter.RESULT, Chapter.winOf(loser.opponent()));
        tagIfAbsent(TERMINATION, termination);
    }

    Chapter toChapter(int number, Position start, Node root) {
        return new Chapter("", name == null ? defaultName(tags, number) : name, start, root, tags, puzzle, Map.of())
                .withDerivedId();
    }

    /** The name of a chapter, unless a reader would give it that name by itself. */
    public static Optional<String> ownName(Study study, int index) {
        Chapter chapter = study.chapters().get(index);
        return Optional.of(chapter.name()).filter(own -> !own.equals(defaultName(chapter.tags(), index + 1)));
    }

    /** The title of a study, unless it is a mere collection of games, which its file's name describes as well. */
    public static Optional<String> ownTitle(Study study) {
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
