package etude.study;

/**
 * The most characters that can be typed or pasted into one text. A file's texts may be longer, and are kept
 * whole, so whatever shows a text must {@linkplain #clip clip} it.
 */
public final class TextLimits {
    public static final int COMMENT = 100_000;

    /** A tag's value, a chapter's name, a study's title or a label on the board. */
    public static final int FIELD = 10_000;

    private TextLimits() {}

    /** The text, or its first {@code most} characters and an ellipsis. */
    public static String clip(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "…";
    }
}
