package etude.ui.activity;

import etude.task.Job;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Listeners;
import etude.ui.widget.Dialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Background work that the user sees in the status bar, and can cancel there. */
public final class Tasks {
    private final Dialogs dialogs;
    private final List<Lane> busy = new ArrayList<>();
    private final Listeners<Tasks> listeners = new Listeners<>();

    public Tasks(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** Runs a job beside all others, as {@link Lane#run} does. */
    public <T> void run(String title, Job<T> job, Consumer<T> done) {
        lane().run(title, job, done);
    }

    public Lane lane() {
        return new Lane();
    }

    /** Hears of each start and end. */
    public void onChange(Consumer<Tasks> listener) {
        listeners.add(listener);
    }

    public Optional<Lane> newest() {
        return busy.stream().filter(Lane::isRunning).reduce((older, newer) -> newer);
    }

    public void cancelAll() {
        List.copyOf(busy).forEach(Lane::cancel);
    }

    /** Runs one job at a time: a new one overtakes the one before. */
    public final class Lane {
        private final Worker worker = new Worker("Task", SwingUtilities::invokeLater);
        private String title = "";
        private Runnable cancelled = () -> {};

        private Lane() {}

        /**
         * {@code done} gets the result on the event thread, unless the job is cancelled. A dialog tells of a failure.
         *
         * @param doing such as "Reviewing the game"
         */
        public <T> void run(String doing, Job<T> job, Consumer<T> done) {
            title = doing;
            worker.start(
                    job,
                    result -> end(() -> done.accept(result)),
                    failure ->
                            end(() -> dialogs.error(Messages.get("window.taskFailedTitle", doing), failure.message())));
            busy.remove(this);
            busy.add(this);
            listeners.tell(Tasks.this);
        }

        /** The step runs when a job is cancelled, also from the status bar, but not when it is overtaken. */
        public void onCancel(Runnable step) {
            cancelled = step;
        }

        public void cancel() {
            if (isRunning()) {
                worker.cancel();
                end(cancelled);
            }
        }

        private void end(Runnable outcome) {
            busy.remove(this);
            outcome.run();
            listeners.tell(Tasks.this);
        }

        public boolean isRunning() {
            return worker.isBusy();
        }

        public String title() {
            return title;
        }

        public OptionalDouble progress() {
            return worker.progress();
        }
    }
}
