package etude.format;

import java.util.Optional;

/** Mends text that a terminal or a mail gateway has broken at a fixed column, even in the middle of a word. */
final class HardWraps {
    private static final int NARROWEST = 20;
    private static final int WIDEST = 1000;

    /** Larger files are written by programs, and are not worth a second reading. */
    private static final int LARGEST = 1 << 20;

    private HardWraps() {}

    /** The text with each of its longest lines joined to the next; empty if that changes nothing. */
    static Optional<String> undo(String text) {
        int width = text.length() > LARGEST
                ? 0
                : text.lines().mapToInt(String::length).max().orElse(0);
        if (width < NARROWEST || width > WIDEST) {
            return Optional.empty();
        }
        StringBuilder joined = new StringBuilder();
        text.lines().forEach(line -> joined.append(line).append(line.length() == width ? "" : "\n"));
        return Optional.of(joined.toString()).filter(mended -> !mended.strip().equals(text.strip()));
    }
}
