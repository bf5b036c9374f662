package etude.ui.command;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The listeners for one kind of change. */
public final class Listeners<T> {
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();

    public void add(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    public void tell(T change) {
        listeners.forEach(listener -> isolated(() -> listener.accept(change)));
    }

    /** Reports a fault in one feature and goes on, so that the others, and Save above all, still work. */
    static void isolated(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException error) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), error);
        }
    }
}
