package etude.ui.play;

import etude.analysis.Level;
import etude.analysis.review.Retry;
import etude.game.Position;
import etude.study.MovePath;
import etude.study.Ply;
import etude.ui.board.Scene;
import etude.ui.info.ModeBoard;
import etude.ui.shell.Command;
import etude.ui.shell.Mode;
import etude.ui.shell.Shell;
import etude.ui.solver.SolverSettings;
import etude.ui.widget.Dialogs;
import etude.workspace.OpenStudy;
import etude.workspace.play.Keeping;
import etude.workspace.play.Practice;
import etude.workspace.play.PracticeGame;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A game against the solver, on a board of its own. The study is touched only when the game is kept. */
final class PlayMode implements Mode {
    private static final String LEVEL = "play.level";
    private static final Duration PACE = Duration.ofMillis(450);

    private final Shell shell;
    private final OpenStudy study;
    private final MovePath origin;
    private final boolean retrying;
    private final Practice practice;
    private final PlayPanel panel;
    private final ModeBoard view;
    private final List<Command> commands = new ArrayList<>();

    PlayMode(Shell shell, @Nullable Retry retry) {
        this.shell = shell;
        study = shell.workspace().study();
        origin = study.path();
        retrying = retry != null;
        Position start = study.position();
        Level level = shell.settings().getEnum(LEVEL, Level.CASUAL);
        practice = new Practice(
                PracticeGame.from(start, start.sideToMove()),
                level,
                SolverSettings.read(shell.settings()).options(),
                retry,
                new Practice.Owner(SwingUtilities::invokeLater, this::changed, PACE));

        Command takeBack = new Command("play.takeBack", "Take Back", practice::takeBack)
                .key("LEFT")
                .key("menu Z")
                .enabledWhen(() -> practice.game().canTakeBack());
        Command switchSides = new Command("play.switch", "Switch Sides", practice::switchSides)
                .enabledWhen(() -> !practice.game().position().isOver());
        Command restart = new Command("play.restart", "Start Again", this::restart).enabledWhen(this::hasMoves);
        Command keepLine = new Command("play.keepLine", "Keep as Line", () -> keepAndLeave(this::keepLine))
                .enabledWhen(this::hasMoves);
        Command keepChapter = new Command("play.keepChapter", "Keep as Chapter", () -> keepAndLeave(this::keepChapter))
                .enabledWhen(this::hasMoves);
        panel = new PlayPanel(
                Ply.start(study.chapter().start()).then(origin.moves()),
                level,
                this::setLevel,
                List.of(takeBack, switchSides, restart),
                List.of(keepLine, keepChapter));

        view = new ModeBoard(shell.board(), start, panel);
        view.board().onMove(practice::play);
        commands.addAll(List.of(takeBack, switchSides, restart, keepLine, keepChapter));
        commands.addAll(view.commands());
        show();
    }

    private void setLevel(Level level) {
        shell.settings().put(LEVEL, level.name());
        practice.setLevel(level);
    }

    private boolean hasMoves() {
        return !practice.game().moves().isEmpty();
    }

    private void changed() {
        show();
        shell.refresh();
    }

    private void show() {
        PracticeGame game = practice.game();
        Position position = game.position();
        Scene scene = game.isUsersTurn() ? Scene.playable(position) : Scene.of(position);
        view.show(position, scene.withLastMoves(study.lastTurn()), game.turns());
        panel.show(game, practice.advice());
    }

    private void restart() {
        if (!isWorthAsking()
                || Dialogs.confirm(shell.window(), "Start Again", "This game will be lost.", "Start Again")) {
            practice.restart();
        }
    }

    private void keepAndLeave(Runnable keep) {
        keep.run();
        shell.leaveMode();
    }

    private void keepLine() {
        study.extend("Keep Game", origin.then(practice.game().moves()));
    }

    private void keepChapter() {
        study.addChapters(
                List.of(Keeping.asChapter(practice.game(), practice.level(), LocalDate.now(ZoneId.systemDefault()))));
    }

    /** One turn and its answer are no loss. */
    private boolean isWorthAsking() {
        return practice.game().turns().size() > 2;
    }

    @Override
    public boolean mayLeave() {
        if (!isWorthAsking()) {
            return true;
        }
        List<Runnable> choices = List.of(this::keepLine, this::keepChapter, () -> {});
        int choice = Dialogs.choose(
                shell.window(),
                "Leave the Game",
                "Keep this game in the study?",
                "Keep as Line",
                "Keep as Chapter",
                "Discard",
                "Cancel");
        if (choice < 0 || choice >= choices.size()) {
            return false;
        }
        choices.get(choice).run();
        return true;
    }

    @Override
    public String title() {
        return retrying ? "Try Again" : "Play from Here";
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<Command> commands() {
        return commands;
    }

    @Override
    public void left() {
        practice.close();
    }
}
