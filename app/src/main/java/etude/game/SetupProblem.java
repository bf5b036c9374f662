package etude.game;

/**
 * Something wrong with a {@link Setup}.
 *
 * @param fatal whether it keeps the draft from being a position; otherwise it is a warning
 */
public record SetupProblem(String message, boolean fatal) {
    public static SetupProblem error(String message) {
        return new SetupProblem(message, true);
    }

    public static SetupProblem warning(String message) {
        return new SetupProblem(message, false);
    }
}
