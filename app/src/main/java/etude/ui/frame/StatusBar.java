package etude.ui.frame;

import com.formdev.flatlaf.FlatClientProperties;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.widget.Plain;
import etude.ui.widget.Theme;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** The foot of the window: a passing message, and the progress of the newest task. */
final class StatusBar extends JPanel {
    private static final int MESSAGE_MILLIS = 8000;

    /** A task that is over sooner is never shown. */
    private static final int POLL_MILLIS = 150;

    private final JLabel message = Plain.label("");
    private final JPanel progress = new JPanel(new MigLayout("insets 0, aligny center"));
    private final JLabel taskTitle = Theme.styled(Plain.label(""), Theme.MUTED);
    private final JProgressBar bar = new JProgressBar(0, 1000);
    private final List<RunningTask<?>> tasks = new ArrayList<>();
    private final Timer expiry = new Timer(MESSAGE_MILLIS, event -> message.setText(""));
    private final Timer poll = new Timer(POLL_MILLIS, event -> showProgress());

    StatusBar() {
        super(new MigLayout("insets 0 14 0 10, hidemode 3", "[grow, fill][]", "[28!]"));
        message.setName("status.message");
        bar.getAccessibleContext().setAccessibleName("Progress");
        expiry.setRepeats(false);
        progress.add(taskTitle);
        progress.add(bar, "w 160!");
        progress.add(Buttons.flat(new Command("task.cancel", "Cancel", this::cancelNewest)));
        progress.setVisible(false);
        add(message, "wmin 0");
        add(progress);
    }

    void say(String text, boolean warning) {
        message.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + (warning ? "warning" : "muted"));
        message.setText(text);
        expiry.restart();
    }

    void watch(RunningTask<?> task) {
        tasks.add(task);
        poll.start();
    }

    void cancelAll() {
        tasks.forEach(RunningTask::cancel);
        expiry.stop();
    }

    private void cancelNewest() {
        if (!tasks.isEmpty()) {
            tasks.get(tasks.size() - 1).cancel();
        }
        showProgress();
    }

    private void showProgress() {
        tasks.removeIf(task -> !task.isRunning());
        progress.setVisible(!tasks.isEmpty());
        if (tasks.isEmpty()) {
            bar.setIndeterminate(false);
            poll.stop();
            return;
        }
        RunningTask<?> task = tasks.get(tasks.size() - 1);
        taskTitle.setText(task.title() + "…");
        bar.setIndeterminate(task.fraction() < 0);
        bar.setValue((int) (task.fraction() * bar.getMaximum()));
    }
}
