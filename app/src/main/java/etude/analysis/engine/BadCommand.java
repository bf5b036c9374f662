package etude.analysis.engine;

/** A line that the engine cannot obey. The message says why. */
final class BadCommand extends IllegalArgumentException {
    BadCommand(String message) {
        super(message);
    }
}
