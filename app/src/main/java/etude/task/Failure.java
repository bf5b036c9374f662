package etude.task;

import etude.game.NotationException;
import etude.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Why a {@link Job} broke off. */
public record Failure(Throwable cause) {
    /** Whether the cause lies in the user's input or files, and not in Etude. */
    public boolean isExpected() {
        return cause instanceof IOException
                || cause instanceof UncheckedIOException
                || cause instanceof NotationException;
    }

    /** Fit to show to a user. */
    public String message() {
        if (cause instanceof OutOfMemoryError) {
            return Messages.get("window.outOfMemory");
        }
        Throwable told = cause instanceof UncheckedIOException unchecked ? unchecked.getCause() : cause;
        return isExpected() && told != null && told.getMessage() != null
                ? told.getMessage()
                : Messages.get("window.taskFailedUnexpectedly", cause);
    }
}
