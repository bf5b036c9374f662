package etude.ui.puzzle;

import etude.diagram.Mark;
import etude.game.Game;
import etude.game.Line;
import etude.puzzle.Composer;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.puzzle.SoundnessReport;
import etude.puzzle.SparePieces;
import etude.puzzle.Tactics;
import etude.puzzle.Verifier;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.task.Job;
import etude.ui.activity.Mode;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.CommandSet;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A puzzle's draft with its soundness report. The study changes only when the draft is kept. */
final class ComposeMode implements Mode {
    private static final int STEP_MILLIS = 700;

    private final Function<Game, Tactics> tactics;
    private final BoardLooks looks;
    private final Tasks.Lane checking;
    private final Dialogs dialogs;

    private final Puzzle original;
    private final Consumer<Chapter> keeper;
    private final PuzzleForm form;
    private final ReportPanel report = new ReportPanel(this::replay);
    private final BoardHost board;
    private final JComponent view;
    private final CommandSet commands = new CommandSet();
    private final Timer player = new Timer(STEP_MILLIS, event -> playOn());
    private final Command previous;
    private final Command next;
    private final Command keep;
    private final Chapter untouched;

    private Puzzle draft;

    /** Whether the form's goal has yet to reach the draft. */
    private boolean stale;
    /** Null until the draft has been checked. */
    private @Nullable SoundnessReport checked;

    private ReportPanel.Row row = new ReportPanel.Row("", false, List.of(), List.of());
    private int movesShown;

    /** @param verb what the button says that hands the chapter to {@code keeper} */
    ComposeMode(
            Function<Game, Tactics> tactics,
            BoardLooks looks,
            Tasks.Lane checking,
            Dialogs dialogs,
            Puzzle puzzle,
            String verb,
            Consumer<Chapter> keeper) {
        this.tactics = tactics;
        this.looks = looks;
        this.checking = checking;
        this.dialogs = dialogs;

        this.original = puzzle;
        this.draft = puzzle;
        this.keeper = keeper;
        form = new PuzzleForm(puzzle, this::changeGoal);
        untouched = form.worded(puzzle);
        previous = new Command("compose.previous", "Previous Move", () -> stepBy(-1))
                .key("LEFT")
                .icon(Icons.PREVIOUS)
                .enabledWhen(() -> movesShown > 0);
        next = new Command("compose.next", "Next Move", () -> stepBy(1))
                .key("RIGHT")
                .icon(Icons.NEXT)
                .enabledWhen(() -> movesShown < row.line().size());
        keep = new Command("compose.keep", verb, this::keep).key("menu ENTER").enabledWhen(() -> !stale);
        report.bind(previous);
        report.bind(next);
        commands.addAll(List.of(previous, next, keep));
        board = new BoardHost(looks, puzzle.start());
        view = board.beside(card());
        board.view().onWheel(steps -> (steps > 0 ? next : previous).run());
        showBoard();
    }

    @Override
    public void entered() {
        check(monitor -> original);
    }

    private JPanel card() {
        JPanel card = new JPanel(new MigLayout("insets 16, fill, wrap", "[grow, fill]", "[][][grow, fill][]"));
        card.add(form, "wmin 0");
        card.add(new JSeparator(), "gaptop 6, gapbottom 4");
        card.add(report, "wmin 0, hmin 0");
        card.add(Buttons.icon(previous), "split 3, growx 0");
        card.add(Buttons.icon(next), "growx 0, gapright push");
        card.add(Styles.styled(Buttons.of(keep), Styles.PRIMARY), "growx 0, h 32!");
        return card;
    }

    private void changeGoal() {
        Goal goal = form.goal();
        int turns = form.turns();
        stale = true;
        check(monitor -> new Composer(new Oracle(monitor::isCancelled), tactics).withGoal(original, goal, turns));
    }

    /** In three steps, each shown as it ends: the draft, its soundness, and the spare pieces. */
    private void check(Job<Puzzle> drafting) {
        checked = null;
        report.showNone("Not checked yet");
        replay(new ReportPanel.Row("", false, List.of(), List.of()));
        checking.run("Looking for the solution", drafting, puzzle -> {
            draft = puzzle;
            stale = false;
            checking.run(
                    "Checking the puzzle",
                    monitor -> Verifier.verify(puzzle, new Oracle(monitor::isCancelled)),
                    this::showSoundness);
        });
    }

    private void showSoundness(SoundnessReport soundness) {
        checked = soundness;
        report.show(soundness);
        checking.run(
                "Looking for spare pieces",
                monitor -> SparePieces.addTo(soundness, new Oracle(monitor::isCancelled)),
                report::show);
    }

    private void replay(ReportPanel.Row chosen) {
        row = chosen;
        movesShown = 0;
        player.restart();
        showBoard();
    }

    private void playOn() {
        if (movesShown < row.line().size()) {
            movesShown++;
            showBoard();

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
        board.show(line.end(), looks.after(line).withMarks(marks));
        commands.refresh();
    }

    private void keep() {
        if (mayKeep()) {

            keeper.accept(form.worded(draft));
        }
    }

    /** A study shows a goal as a fact, so one that is not known to hold goes in only on purpose. */
    private boolean mayKeep() {
        if (checked != null && checked.isSound()) {
            return true;
        }
        String doubt = checked == null ? "This puzzle has not been checked yet." : "This puzzle is unsound.";
        return dialogs.confirm(title(), doubt + " Keep it all the same?", "Keep");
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
    public CommandSet commands() {
        return commands;
    }

    @Override
    public boolean mayLeave() {
        return form.worded(original).equals(untouched)
                || dialogs.confirm(title(), "Discard what you have typed for this puzzle?", "Discard");
    }

    @Override
    public void left() {
        player.stop();
        checking.cancel();
    }
}
