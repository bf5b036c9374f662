package etude.ui.practice;

import etude.practice.PuzzleCatalogue;
import etude.practice.progress.ProgressStore;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.UiStyles;
import java.time.Duration;
import javax.swing.AbstractButton;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The welcome page's button that says how many cards are due and revises them, or else leads to the progress page. */
public final class DueButton {
    private static final Duration RECOUNT = Duration.ofMinutes(1);

    /** How long the welcome page shows before the packs are read ahead, so that they do not slow the start. */
    private static final Duration IDLE = Duration.ofSeconds(1);

    private final Worker worker = new Worker("Due cards", SwingUtilities::invokeLater);
    private final AbstractButton button;
    private int due;

    public DueButton(ProgressStore store, PuzzleCatalogue catalogue, Command revise, Command progress) {
        button = Buttons.of(
                new Command("welcome.progress", progress.shortTitle(), () -> (due == 0 ? progress : revise).run()));
        Timer recount = new Timer(
                (int) RECOUNT.toMillis(),
                event -> worker.start(monitor -> store.read().due().size(), this::show, logged -> {}));
        recount.setInitialDelay(0);
        Worker packs = new Worker("Puzzle packs", SwingUtilities::invokeLater);
        // A failure is told when the packs are wanted.
        Timer idle = new Timer(
                (int) IDLE.toMillis(), event -> packs.start(monitor -> catalogue.all(), read -> {}, logged -> {}));
        idle.setRepeats(false);
        button.addHierarchyListener(event -> {
            if (button.isShowing()) {
                recount.start();
                idle.start();
            } else {
                recount.stop();
                idle.stop();
            }
        });
    }

    public AbstractButton view() {
        return button;
    }

    private void show(int count) {
        due = count;
        button.setText(due == 0 ? Messages.get("practice.progress.title") : Messages.get("practice.revise.due", due));
        button.getAccessibleContext().setAccessibleName(button.getText());
        UiStyles.styled(button, due == 0 ? "" : UiStyles.PRIMARY);
    }
}
