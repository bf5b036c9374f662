package etude.study;

import etude.game.Game;
import etude.game.Position;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A start position, with its house rules, and a tree of legal moves from it. Positions are replayed, not stored.
 *
 * @param tags in order, named as in PGN: {@code Event}, {@code Date}; {@code First} and {@code Second} are the players,
 *     and a {@code Result} of {@code 1-0} is a win for the first side
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Chapter(
        String name,
        Position start,
        Node root,
        Map<String, String> tags,
        @Nullable PuzzleSpec puzzle,
        Map<String, String> unknownFields) {
    public static final String FIRST_PLAYER = "First";
    public static final String SECOND_PLAYER = "Second";
    public static final String EVENT = "Event";
    public static final String DATE = "Date";
    public static final String RESULT = "Result";

    public Chapter {
        tags = OrderedMaps.copyOf(tags);
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    public static Chapter of(String name, Position start) {
        return new Chapter(name, start, Node.EMPTY, Map.of(), null, Map.of());
    }

    public Game game() {
        return start.game();
    }

    public Position positionAt(MovePath path) {
        return start.playAll(path.moves());
    }

    public Chapter withName(String changed) {
        return new Chapter(changed, start, root, tags, puzzle, unknownFields);
    }

    /** The caller answers for the tree's moves being legal from the new start. */
    public Chapter withStart(Position changed, Node tree) {
        return new Chapter(name, changed, tree, tags, puzzle, unknownFields);
    }

    public Chapter withRoot(Node changed) {
        return withStart(start, changed);
    }

    public Chapter withTags(Map<String, String> changed) {
        return new Chapter(name, start, root, changed, puzzle, unknownFields);
    }

    public Chapter withPuzzle(@Nullable PuzzleSpec changed) {
        return new Chapter(name, start, root, tags, changed, unknownFields);
    }
}
