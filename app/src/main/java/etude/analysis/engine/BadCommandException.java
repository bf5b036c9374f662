package etude.analysis.engine;

/** A line that the engine cannot obey. The message says why. */
final class BadCommandException extends IllegalArgumentException {
    BadCommandException(String message) {
        super(message);
    }
}
