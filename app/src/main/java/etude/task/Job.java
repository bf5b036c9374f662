package etude.task;

import java.io.IOException;

/** Work for a {@link Worker} to do in the background. */
public interface Job<T> {
    /** Does the work. The message of an {@link IOException} is fit to show to a user. */
    T run(Monitor monitor) throws IOException, InterruptedException;
}
