package etude.ui.puzzle;

import etude.game.Line;
import etude.puzzle.Composer;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.puzzle.Report;
import etude.puzzle.SparePieces;
import etude.puzzle.Verifier;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.ui.board.Mark;
import etude.ui.board.Scene;
import etude.ui.info.ModeBoard;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Mode;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.Theme;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A puzzle's draft with its soundness report. The study changes only when the draft is kept. */
final class ComposeMode implements Mode {
    private static final int STEP_MILLIS = 700;

    private final Shell shell;
    private final Puzzle original;
    private final Consumer<Chapter> keeper;
    private final PuzzleForm form;
    private final ReportPanel report = new ReportPanel(this::replay);
    private final ModeBoard view;
    private final Timer player = new Timer(STEP_MILLIS, event -> playOn());
    private final Command previous;
    private final Command next;
    private final Command keep;
    private final Chapter untouched;

    private Puzzle draft;
    private Task.@Nullable Handle checking;

    /** Whether the form's goal has yet to reach the draft. */
    private boolean stale;
    /** Null until the draft has been checked. */
    private @Nullable Report checked;

    private ReportPanel.Row row = new ReportPanel.Row("", false, List.of(), List.of());
    private int movesShown;

    /** @param verb what the button says that hands the chapter to {@code keeper} */
    ComposeMode(Shell shell, Puzzle puzzle, String verb, Consumer<Chapter> keeper) {
        this.shell = shell;
        this.original = puzzle;
        this.draft = puzzle;
        this.keeper = keeper;
        form = new PuzzleForm(puzzle, this::changeGoal);
        untouched = form.worded(puzzle);
        previous = new Command("compose.previous", "Previous Move", () -> stepBy(-1))
                .key("LEFT")
                .icon(Icons.PREVIOUS)
                .enabledWhen(() -> movesShown > 0)
                .anywhere();
        next = new Command("compose.next", "Next Move", () -> stepBy(1))
                .key("RIGHT")
                .icon(Icons.NEXT)
                .enabledWhen(() -> movesShown < row.line().size())
                .anywhere();
        keep = new Command("compose.keep", verb, this::keep)
                .key("menu ENTER")
                .enabledWhen(() -> !stale)
                .anywhere();
        report.bind(previous);
        report.bind(next);
        view = new ModeBoard(shell.board(), puzzle.start(), card());
        view.board().onWheel(steps -> (steps > 0 ? next : previous).run());
        showBoard();
    }

    /** Shows it, and starts on the report. */
    void enter() {
        shell.enterMode(this);
        if (shell.mode().filter(this::equals).isPresent()) {
            check(monitor -> original);
        }
    }

    private JPanel card() {
        JPanel card = new JPanel(new MigLayout("insets 16, fill, wrap", "[grow, fill]", "[][][grow, fill][]"));
        card.add(form, "wmin 0");
        card.add(new JSeparator(), "gaptop 6, gapbottom 4");
        card.add(report, "wmin 0, hmin 0");
        card.add(Buttons.icon(previous), "split 3, growx 0");
        card.add(Buttons.icon(next), "growx 0, gapright push");
        card.add(Theme.styled(Buttons.of(keep), Theme.PRIMARY), "growx 0, h 32!");
        return card;
    }

    private void changeGoal() {
        Goal goal = form.goal();
        int turns = form.turns();
        stale = true;
        check(monitor -> new Composer(new Oracle(monitor::isCancelled)).withGoal(original, goal, turns));
    }

    /** In three steps, each shown as it ends: the draft, its soundness, and the spare pieces. */
    private void check(Task<Puzzle> drafting) {
        checked = null;
        report.showNone("Not checked yet");
        replay(new ReportPanel.Row("", false, List.of(), List.of()));
        start("Looking for the solution", drafting, puzzle -> {
            draft = puzzle;
            stale = false;
            start(
                    "Checking the puzzle",
                    monitor -> Verifier.verify(puzzle, new Oracle(monitor::isCancelled)),
                    this::showSoundness);
        });
    }

    private void showSoundness(Report soundness) {
        checked = soundness;
        report.show(soundness);
        start(
                "Looking for spare pieces",
                monitor -> SparePieces.addTo(soundness, new Oracle(monitor::isCancelled)),
                report::show);
    }

    private <T> void start(String title, Task<T> task, Consumer<T> done) {
        stopChecking();
        checking = shell.run(title, task, done);
    }

    private void stopChecking() {
        if (checking != null) {
            checking.cancel();
        }
    }

    private void replay(ReportPanel.Row chosen) {
        row = chosen;
        movesShown = 0;
        player.restart();
        showBoard();
        shell.refresh();
    }

    private void playOn() {
        if (movesShown < row.line().size()) {
            movesShown++;
            showBoard();
            shell.refresh();
        } else {
            player.stop();
        }
    }

    private void stepBy(int moves) {
        player.stop();
        movesShown += moves;
        showBoard();
    }

    private void showBoard() {
        Line line = new Line(original.start(), row.line().subList(0, movesShown));
        List<Mark> marks =
                row.cells().stream().map(cell -> Mark.of(cell, Mark.Style.HINT)).toList();
        view.show(line.end(), Scene.of(line.end()).withMarks(marks), line.turns());
    }

    private void keep() {
        if (mayKeep()) {
            shell.leaveMode();
            keeper.accept(form.worded(draft));
        }
    }

    /** A study shows a goal as a fact, so one that is not known to hold goes in only on purpose. */
    private boolean mayKeep() {
        if (checked != null && checked.isSound()) {
            return true;
        }
        String doubt = checked == null ? "This puzzle has not been checked yet." : "This puzzle is unsound.";
        return Dialogs.confirm(shell.window(), title(), doubt + " Keep it all the same?", "Keep");
    }

    @Override
    public String title() {
        return "Compose a Puzzle";
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<Command> commands() {
        return List.of(previous, next, keep);
    }

    @Override
    public boolean mayLeave() {
        return form.worded(original).equals(untouched)
                || Dialogs.confirm(shell.window(), title(), "Discard what you have typed for this puzzle?", "Discard");
    }

    @Override
    public void left() {
        player.stop();
        stopChecking();
    }
}
