package etude.study;

import etude.game.Side;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game's result as people and programs write it. */
public final class ResultText {
    private static final String DASH = "(?:\\h?[-\\u2010-\\u2015−]\\s?|:)";
    private static final String ONE = "1(?:[.,]0)?";
    private static final String ZERO = "0(?:[.,]0)?";

    /** A pattern for one side's half point. */
    public static final String HALF = "(?:1[/⁄]2|½|0[.,]5)";

    /** A pattern for the points of both sides, such as {@code 1-0} or {@code ½:½}. */
    public static final String SCORE =
            "(?:(?<first>" + ONE + DASH + ZERO + ")|(?<second>" + ZERO + DASH + ONE + ")|" + HALF + DASH + HALF + ")";

    private static final Pattern RESULT = Pattern.compile(SCORE + "|" + HALF + "|=|(?i:drawn?|remis)");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]++");
    private static final Pattern UNKNOWN = Pattern.compile("[\\s*?-]*+");

    private ResultText() {}

    /** As PGN spells it: {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. Empty if the text is no result. */
    public static Optional<String> parse(String text) {
        Matcher result = RESULT.matcher(SPACES.matcher(text).replaceAll(""));
        if (!result.matches()) {
            return Optional.empty();
        }
        if (result.group("first") != null) {
            return Optional.of(Chapter.winOf(Side.FIRST));
        }
        return Optional.of(result.group("second") != null ? Chapter.winOf(Side.SECOND) : Chapter.DRAW);
    }

    /** Whether the text says that there is no result, as PGN's {@code *} does. */
    public static boolean isUnknown(String text) {
        return UNKNOWN.matcher(text).matches();
    }
}
