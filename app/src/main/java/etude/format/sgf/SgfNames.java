package etude.format.sgf;

import etude.game.Side;
import etude.study.Chapter;
import java.util.Map;
import java.util.Set;

/** The properties that mean the same in every game. Those that begin with X are Etude's own. */
public final class SgfNames {
    static final String START = "XP";
    static final String TITLE = "XS";
    static final String PUZZLE = "XZ";

    /** Names and values in turn, so that two such properties say the same when an editor merges them. */
    static final String ANY_TAGS = "XT";

    static final String GLYPHS = "XG";
    static final String COMMANDS = "XN";

    /** The chapter's tags that have a property of their own. */
    static final Map<String, String> TAGS = Map.of(
            "EV",
            Chapter.EVENT,
            "PW",
            Chapter.FIRST_PLAYER,
            "PB",
            Chapter.SECOND_PLAYER,
            "DT",
            Chapter.DATE,
            "RO",
            Chapter.ROUND,
            "WR",
            Chapter.FIRST_RATING,
            "BR",
            Chapter.SECOND_RATING);

    /** Those that change the board by other means than a move. */
    static final Set<String> EDITS = Set.of("AB", "AW", "AE", "PL");

    private static final Set<String> STRUCTURE =
            Set.of("FF", "GM", "CA", "GN", "W", "B", START, TITLE, PUZZLE, ANY_TAGS);

    private SgfNames() {}

    /** The name under which a chapter keeps a property of the first node. */
    public static String tagOf(String property) {
        return TAGS.getOrDefault(property, property);
    }

    static boolean isTag(String property) {
        return !STRUCTURE.contains(property) && !EDITS.contains(property) && !SgfNotes.NAMES.contains(property);
    }

    static String colour(Side side) {
        return side == Side.FIRST ? "W" : "B";
    }

    static Side side(String colour) {
        return colour.startsWith("W") ? Side.FIRST : Side.SECOND;
    }
}
