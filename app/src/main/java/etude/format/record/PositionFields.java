package etude.format.record;

import java.util.regex.Pattern;

/** Patterns for what follows the board in position text. */
public final class PositionFields {
    /** What parts two fields, also in a wrapped line or a web address. */
    public static final String GAP = "(?:[\\s\\h_+]|%20){1,80}+";

    /** A number that is not the number of a move, nor a result. */
    private static final String COUNTER =
            "(?:(?:[\\h_+]|%20){1,80}+|\\h*+\\n(?!\\d++[.):]?\\s*+[a-z]))-?\\d++(?![\\p{L}/-]|\\.\\d|[.)…:]++[\\s.…]*+(?:[a-z]{1,2}[\\d@]|--|0000))";

    /** One letter, then perhaps chess's two unused fields, a clock and a move number. */
    public static final Pattern SIDE_AND_COUNTERS = Pattern.compile(
            GAP + "[a-z](?![\\p{L}\\d@'’])(?:" + GAP + "-" + GAP + "-)?(?:" + COUNTER + "){0,2}",
            Pattern.CASE_INSENSITIVE);

    private PositionFields() {}
}
