package etude.analysis.engine;

import java.io.IOException;

/** Another program's engine would not start, hung, died or broke the protocol. The message is fit to show to a user. */
public final class EngineException extends IOException {
    EngineException(String message) {
        super(message);
    }
}
