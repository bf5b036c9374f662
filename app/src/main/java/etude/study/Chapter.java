package etude.study;

import etude.game.Game;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A start position, with its house rules, and a tree of legal moves from it. Positions are replayed, not stored.
 *
 * @param id stays the same through every edit and every save, and is no part of {@link #equals}
 * @param tags in order, named as in PGN: {@code Event}, {@code Date}; {@code First} and {@code Second} are the players,
 *     and a {@code Result} of {@code 1-0} is a win for the first side
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record Chapter(
        String id,
        String name,
        Position start,
        Node root,
        Map<String, String> tags,
        @Nullable PuzzleSpec puzzle,
        Map<String, String> unknownFields) {
    public static final String FIRST_PLAYER = "First";
    public static final String SECOND_PLAYER = "Second";
    public static final String FIRST_RATING = "FirstRating";
    public static final String SECOND_RATING = "SecondRating";
    public static final String COMPOSER = "Composer";
    public static final String ANNOTATOR = "Annotator";
    public static final String ROUND = "Round";
    public static final String EVENT = "Event";
    public static final String DATE = "Date";
    public static final String RESULT = "Result";
    public static final String DRAW = "1/2-1/2";

    private static final long FNV_PRIME = 0x100000001b3L;

    public Chapter {
        tags = OrderedMaps.copyOf(tags);
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    /** A new chapter, with an id of its own. */
    public static Chapter of(String name, Position start) {
        return new Chapter(randomId(), name, start, Node.EMPTY, Map.of(), null, Map.of());
    }

    public Game game() {
        return start.game();
    }

    public Position positionAt(MovePath path) {
        return start.playAll(path.moves());
    }

    /** As PGN writes it: what the rules say if the main line ends the game, and else what the tag says, if anything. */
    public Optional<String> result() {
        return start.playAll(root.mainLine())
                .outcome()
                .map(Chapter::resultOf)
                .or(() -> Optional.ofNullable(tags.get(RESULT)).flatMap(ResultText::parse));
    }

    public static String resultOf(Outcome outcome) {
        Side winner = outcome.winner();
        return winner == null ? DRAW : winOf(winner);
    }

    public static String winOf(Side winner) {
        return winner == Side.FIRST ? "1-0" : "0-1";
    }

    public Chapter withName(String changed) {
        return new Chapter(id, changed, start, root, tags, puzzle, unknownFields);
    }

    /** The tree's moves must be legal from the new start. */
    public Chapter withStart(Position changed, Node tree) {
        return new Chapter(id, name, changed, tree, tags, puzzle, unknownFields);
    }

    public Chapter withRoot(Node changed) {
        return withStart(start, changed);
    }

    public Chapter withTags(Map<String, String> changed) {
        return new Chapter(id, name, start, root, changed, puzzle, unknownFields);
    }

    public Chapter withPuzzle(@Nullable PuzzleSpec changed) {
        return new Chapter(id, name, start, root, tags, changed, unknownFields);
    }

    /** The same content as another chapter, as a duplicate is. */
    public Chapter withNewId() {
        return withId(randomId());
    }

    /** With an id that follows from the name, start, tags and main line, and so is the same on every run. */
    public Chapter withDerivedId() {
        return withId(digest(String.join("\n", name, start.text(), tags.toString(), Long.toString(digestMainLine()))));
    }

    private long digestMainLine() {
        long hash = 0;
        for (Node node = root;
                !node.children().isEmpty();
                node = node.children().get(0)) {
            hash = (hash ^ node.children().get(0).requireMove().text().hashCode()) * FNV_PRIME;
        }
        return hash;
    }

    Chapter withId(String changed) {
        return new Chapter(changed, name, start, root, tags, puzzle, unknownFields);
    }

    /** The 64-bit FNV-1a hash, since a cryptographic one would slow the reading of a large file. */
    static String digest(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return HexFormat.of().toHexDigits(hash);
    }

    private static String randomId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chapter chapter
                && name.equals(chapter.name)
                && start.equals(chapter.start)
                && root.equals(chapter.root)
                && tags.equals(chapter.tags)
                && Objects.equals(puzzle, chapter.puzzle)
                && unknownFields.equals(chapter.unknownFields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, start, root);
    }
}
