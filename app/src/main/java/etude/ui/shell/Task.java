package etude.ui.shell;

import java.io.IOException;

/** Work that is too long for the event thread. */
public interface Task<T> {
    T run(Monitor monitor) throws IOException, InterruptedException;

    /** For any thread, and cheap to call often. */
    interface Monitor {
        /** From 0 to 1. Until it is first called, the bar only shows that work goes on. */
        void progress(double fraction);

        boolean isCancelled();
    }

    /** For the event thread. */
    interface Handle {
        void cancel();

        /** False once the task has ended in any way, at which the shell is refreshed. */
        boolean isRunning();
    }
}
