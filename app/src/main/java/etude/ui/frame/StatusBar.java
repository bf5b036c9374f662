package etude.ui.frame;

import com.formdev.flatlaf.FlatClientProperties;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** A notice for a few seconds, and the progress of the newest task. */
public final class StatusBar extends JPanel implements Notices {
    private static final int MESSAGE_MILLIS = 8000;

    /** A task that is over sooner is never shown. */
    private static final int POLL_MILLIS = 150;

    private final JLabel message = PlainText.label("");
    private final JPanel progress = new JPanel(new MigLayout("insets 0, aligny center"));
    private final JLabel taskTitle = UiStyles.styled(PlainText.label(""), UiStyles.MUTED);
    private final JProgressBar bar = new JProgressBar(0, 1000);
    private final Tasks tasks;
    private final Timer expiry = new Timer(MESSAGE_MILLIS, event -> message.setText(""));
    private final Timer poll = new Timer(POLL_MILLIS, event -> showProgress());

    public StatusBar(Tasks tasks) {
        super(new MigLayout("insets 0 14 0 10, hidemode 3", "[grow, fill][]", "[28!]"));
        this.tasks = tasks;
        tasks.onChange(changed -> poll.start());
        message.setName("status.message");
        bar.getAccessibleContext().setAccessibleName(Messages.get("window.progress"));
        expiry.setRepeats(false);
        progress.add(taskTitle);
        progress.add(bar, "w 160!");
        progress.add(Buttons.flat(new Command(
                "task.cancel",
                Messages.get("common.cancel"),
                () -> tasks.newest().ifPresent(Tasks.Lane::cancel))));
        progress.setVisible(false);
        add(message, "wmin 0");
        add(progress);
    }

    @Override
    public void say(String text) {
        show(text, "muted");
    }

    @Override
    public void warn(String text) {
        show(text, "warning");
    }

    private void show(String text, String colour) {
        message.putClientProperty(FlatClientProperties.STYLE, "foreground: $Etude." + colour);
        message.setText(text);
        expiry.restart();
    }

    private void showProgress() {
        Optional<Tasks.Lane> newest = tasks.newest();
        progress.setVisible(newest.isPresent());
        bar.setIndeterminate(newest.filter(task -> task.progress().isEmpty()).isPresent());
        newest.ifPresentOrElse(
                task -> {
                    taskTitle.setText(task.title() + "…");
                    bar.setValue((int) (task.progress().orElse(0) * bar.getMaximum()));
                },
                poll::stop);
    }
}
