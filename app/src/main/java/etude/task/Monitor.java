package etude.task;

import java.util.concurrent.CancellationException;

/** Lets a running {@link Job} report progress and notice that it is cancelled. For any thread, and cheap to call often. */
public interface Monitor {
    /** For work that nobody watches or cancels. What it posts runs at once. */
    Monitor NONE = new Monitor() {
        @Override
        public void progress(double fraction) {}

        @Override
        public boolean isCancelled() {
            return false;
        }

        @Override
        public void post(Runnable update) {
            update.run();
        }
    };

    /** From 0 to 1. */
    void progress(double fraction);

    /** True once the job is cancelled or overtaken. It may then return anything, or throw a {@link CancellationException}. */
    boolean isCancelled();

    /** Hands a partial result to the owner's thread, where it is dropped if the job is cancelled by then. */
    void post(Runnable update);
}
