package etude.game;

/**
 * Something wrong with a {@link Setup}.
 *
 * @param fatal whether it keeps the draft from being a position; otherwise it is a warning
 */
public record Problem(String message, boolean fatal) {
    public static Problem error(String message) {
        return new Problem(message, true);
    }

    public static Problem warning(String message) {
        return new Problem(message, false);
    }
}
