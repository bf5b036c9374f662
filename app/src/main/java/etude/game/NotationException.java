package etude.game;

/** A position or move that cannot be read or played. The message gives the cause, fit to show to a user. */
public final class NotationException extends IllegalArgumentException {
    private static final int LONGEST_QUOTE = 60;

    public NotationException(String message) {
        super(message);
    }

    /** The user's text in quotation marks, cut short if it would swamp a message. */
    public static String quote(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text) + '"';
    }
}
