package etude.ui.play;

import etude.analysis.Level;
import etude.analysis.review.Retry;
import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.ui.activity.FrontStudy;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.command.CommandSet;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.workspace.Anchor;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import etude.workspace.play.Practice;
import etude.workspace.play.PracticeGame;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A game against the solver, on a board of its own. The study is touched only when the game is kept. */
final class PlayMode implements Mode {
    private static final String LEVEL = "play.level";
    private static final Duration PACE = Duration.ofMillis(450);

    private final Modes modes;
    private final BoardLooks looks;
    private final Settings settings;
    private final Dialogs dialogs;
    private final Anchor origin;
    private final List<Move> turnBefore;
    private final boolean retrying;
    private final Practice practice;
    private final PlayPanel panel;
    private final BoardHost board;
    private final JComponent view;
    private final CommandSet commands = new CommandSet();

    PlayMode(
            FrontStudy front,
            Modes modes,
            BoardLooks looks,
            Settings settings,
            Dialogs dialogs,
            @Nullable Retry retry) {
        this.modes = modes;
        this.looks = looks;
        this.settings = settings;
        this.dialogs = dialogs;
        OpenStudy study = front.get();
        origin = front.anchor();
        turnBefore = study.lastTurn();
        retrying = retry != null;
        Position start = study.position();
        Level level = settings.getEnum(LEVEL, Level.CASUAL);
        practice = new Practice(
                PracticeGame.from(start, start.sideToMove()),
                level,
                SolverSettings.read(settings).options(),
                retry,
                new Practice.Owner(SwingUtilities::invokeLater, this::show, PACE));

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
                study.place().ply(),
                level,
                this::setLevel,
                List.of(takeBack, switchSides, restart),
                List.of(keepLine, keepChapter));

        board = new BoardHost(looks, start);
        board.view().onMove(practice::play);
        view = board.beside(panel);
        commands.addAll(List.of(takeBack, switchSides, restart, keepLine, keepChapter));
        commands.addAll(board.commands());
        show();
    }

    private void setLevel(Level level) {
        settings.put(LEVEL, level.name());
        practice.setLevel(level);
    }

    private boolean hasMoves() {
        return !practice.game().moves().isEmpty();
    }

    private void show() {
        PracticeGame game = practice.game();
        Line line = new Line(game.start(), game.moves());
        Scene scene = game.isUsersTurn() ? looks.playableAfter(line) : looks.after(line);
        board.show(line.end(), line.isEmpty() ? scene.withLastMoves(turnBefore) : scene);
        panel.show(game, practice.advice());
        commands.refresh();
    }

    private void restart() {
        if (!isWorthAsking() || dialogs.confirm("Start Again", "This game will be lost.", "Start Again")) {
            practice.restart();
        }
    }

    private void keepAndLeave(Runnable keep) {
        keep.run();
        modes.leave();
    }

    private void keepLine() {
        origin.addLine(
                "Keep Game", new Line(practice.game().start(), practice.game().moves()));
    }

    private void keepChapter() {
        origin.addChapters(List.of(practice.game().asChapter(practice.level(), LocalDate.now(ZoneId.systemDefault()))));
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
        int choice = dialogs.choose(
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
    public CommandSet commands() {
        return commands;
    }

    @Override
    public void left() {
        practice.close();
    }
}
