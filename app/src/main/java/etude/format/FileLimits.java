package etude.format;

import etude.format.io.FormatException;

/** The most that Etude reads. */
final class FileLimits {
    static final int MEGABYTES = 256;
    static final int BYTES = MEGABYTES << 20;
    static final int CHAPTERS = 500_000;

    /** Moves, move numbers and comments in one game of PGN or SGF. */
    static final int ITEMS_A_GAME = 1_000_000;

    /** Notes on one move, shapes on one position, and values of one tag: each addition copies those before it. */
    static final int REPEATS = 1000;

    /** Variations within variations, in PGN and SGF. */
    static final int NESTING = 10_000;

    /** Arrays and objects within each other. A study needs 7 levels; the rest is for unknown fields. */
    static final int JSON_NESTING = 255;

    private FileLimits() {}

    static FormatException tooMany() {
        return new FormatException("it holds more than " + CHAPTERS + " games, the most that Etude reads");
    }

    static FormatException tooDeep(int line) {
        return new FormatException(
                "line " + line + ": variations nest deeper than " + NESTING + " levels, the most that Etude reads");
    }

    static FormatException tooLong(int line) {
        return new FormatException("line " + line + ": one game has more than " + ITEMS_A_GAME
                + " moves, numbers and comments, the most that Etude reads");
    }

    static FormatException tooLarge() {
        return new FormatException("it is larger than " + MEGABYTES + " MB, the most that Etude reads");
    }
}
