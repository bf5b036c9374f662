package etude.format.io;

import etude.text.Messages;
import java.io.IOException;
import java.io.InputStream;

/** The most that Etude reads. */
public final class FileLimits {
    public static final int MEGABYTES = 256;
    public static final int BYTES = MEGABYTES << 20;
    public static final int CHAPTERS = 500_000;

    /** Moves, move numbers and comments in one game of PGN or SGF. */
    public static final int ITEMS_PER_GAME = 1_000_000;

    /** Notes on one move, shapes on one position, and values of one tag: each addition copies those before it. */
    public static final int REPEATS = 1000;

    /** Variations within variations, in PGN and SGF. */
    public static final int NESTING = 10_000;

    /** Arrays and objects within each other. A study needs 7 levels; the rest is for unknown fields. */
    public static final int JSON_NESTING = 255;

    private FileLimits() {}

    public static FormatException tooMany() {
        return new FormatException(Messages.get("reading.limit.games", CHAPTERS));
    }

    public static FormatException tooDeep(int line) {
        return new FormatException(Messages.get("reading.limit.nesting", line, NESTING));
    }

    public static FormatException tooLong(int line) {
        return new FormatException(Messages.get("reading.limit.items", line, ITEMS_PER_GAME));
    }

    public static FormatException tooLarge() {
        return new FormatException(Messages.get("reading.limit.size", MEGABYTES));
    }

    /** All of a stream, unless it is longer than {@code most}, which is what is left of {@link #BYTES}. */
    static byte[] readAtMost(InputStream in, int most) throws IOException {
        byte[] bytes = in.readNBytes(most);
        if (in.read() >= 0) {
            throw tooLarge();
        }
        return bytes;
    }
}
