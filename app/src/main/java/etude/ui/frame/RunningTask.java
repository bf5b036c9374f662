package etude.ui.frame;

import etude.game.NotationException;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.ui.widget.Dialogs;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** A task on its thread. */
final class RunningTask<T> implements Task.Handle, Task.Monitor {
    private final String title;
    private final Shell shell;
    private final Task<T> task;
    private final Consumer<T> done;
    private volatile double fraction = -1;
    private volatile boolean cancelled;
    private boolean running = true;

    RunningTask(String title, Shell shell, Task<T> task, Consumer<T> done) {
        this.title = title;
        this.shell = shell;
        this.task = task;
        this.done = done;
    }

    void start() {
        Thread thread = new Thread(this::work, title);
        thread.setDaemon(true);
        thread.start();
    }

    private void work() {
        Runnable outcome = () -> {};
        try {
            T result = task.run(this);
            outcome = () -> done.accept(result);
        } catch (CancellationException | InterruptedException stopped) {
            cancelled = true;
        } catch (IOException | NotationException failure) {
            String cause = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
            outcome = () -> Dialogs.error(shell.window(), title + " failed", cause);
        } finally {
            Runnable last = outcome;
            SwingUtilities.invokeLater(() -> end(last));
        }
    }

    private void end(Runnable outcome) {
        running = false;
        if (!cancelled) {
            outcome.run();
            shell.refresh();
        }
    }

    String title() {
        return title;
    }

    /** Negative until the task has reported any. */
    double fraction() {
        return fraction;
    }

    @Override
    public void progress(double reached) {
        fraction = reached;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void cancel() {
        if (isRunning()) {
            cancelled = true;
            SwingUtilities.invokeLater(shell::refresh);
        }
    }

    @Override
    public boolean isRunning() {
        return running && !cancelled;
    }
}
