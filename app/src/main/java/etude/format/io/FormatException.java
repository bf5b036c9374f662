package etude.format.io;

import java.io.IOException;

/** Something that cannot be read or written. The message names the place and the cause, fit to show to a user. */
public final class FormatException extends IOException {
    public FormatException(String message) {
        super(message);
    }

    public FormatException(String message, Throwable cause) {
        super(message, cause);
    }
}
