package etude.ui.play;

import etude.analysis.Level;
import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.drill.Card;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.feedback.FeedbackPane;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.workspace.EditTarget;
import etude.workspace.Settings;
import etude.workspace.SolverSettings;
import etude.workspace.play.Coach;
import etude.workspace.play.Practice;
import etude.workspace.play.PracticeGame;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** A game against the solver, on a board of its own. The study is touched only when the game is kept. */
final class PlayMode extends Mode {
    /** Where a game goes once it is kept, what reviews it there, and who hears of its blunders. */
    record Aftermath(EditTarget origin, Runnable review, Consumer<Card> errors) {}

    private static final String LEVEL = "play.level";
    private static final String COACH = "play.coach";
    private static final Duration PACE = Duration.ofMillis(450);

    private final Modes modes;
    private final BoardLooks looks;
    private final Settings settings;
    private final Dialogs dialogs;
    private final EditTarget origin;
    private final List<Move> turnBefore;
    private final boolean retrying;
    private final Practice practice;
    private final PlayPanel panel;
    private final BoardHost board;
    private final JComponent view;

    private final Command takeBack;
    private final Command hint;
    private final Command reveal;
    private final Command playOn;
    private final Command review;

    PlayMode(
            Ply place,
            Coach coach,
            Aftermath aftermath,
            Modes modes,
            BoardLooks looks,
            Settings settings,
            Dialogs dialogs) {
        this.modes = modes;
        this.looks = looks;
        this.settings = settings;
        this.dialogs = dialogs;
        origin = aftermath.origin();
        turnBefore = place.turnSoFar();
        retrying = coach.retry() != null;
        Position start = place.position();
        Level level = settings.getEnum(LEVEL, Level.CASUAL);
        practice = new Practice(
                PracticeGame.from(start, start.sideToMove()),
                level,
                SolverSettings.read(settings).options(),
                coach,
                new Practice.Owner(SwingUtilities::invokeLater, this::show, aftermath.errors(), PACE));

        takeBack = command("takeBack", Messages.get("common.takeBack"), practice::takeBack, () -> game().canTakeBack())
                .key("LEFT")
                .key("menu Z");
        review = command(
                        "review",
                        Messages.get("play.review"),
                        () -> {
                            keepAndLeave(this::keepChapter);
                            aftermath.review().run();
                        },
                        () -> game().isOver() && hasMoves())
                .key("R");
        hint = command("hint", Messages.get("common.hint"), practice::hint, () -> game().isUsersTurn())
                .key("H");
        reveal = command(
                        "reveal",
                        Messages.get("play.showBetter"),
                        practice::reveal,
                        () -> practice.feedback().hasSecret())
                .key("G");
        playOn = command("playOn", Messages.get("play.playOn"), practice::playOn, practice::isStopped)
                .key("N");
        List<Command> playing = List.of(takeBack, hint, reveal, playOn, review);
        List<Command> others = List.of(
                command("switch", Messages.get("common.switchSides"), practice::switchSides, () -> !game().isOver()),
                command("restart", Messages.get("play.startAgain"), this::restart, this::hasMoves),
                command("resign", Messages.get("play.resign"), practice::resign, () -> !game().isOver() && hasMoves()));
        List<Command> keeping = new ArrayList<>();
        keeps().forEach(keep ->
                keeping.add(command(keep.id, keep.title, () -> keepAndLeave(keep.effect), this::hasMoves)));
        Command coached = command("coach", Messages.get("play.coach"), this::toggleCoach, () -> true)
                .selectedWhen(practice::isCoached)
                .tip(Messages.get("play.stopAtBlunder"));

        board = new BoardHost(looks, start);
        board.view().onMove(practice::play);
        FeedbackPane feedback = new FeedbackPane("play", board);
        panel = new PlayPanel(place, level, this::setLevel, coached, feedback, playing, List.of(others, keeping));
        view = board.beside(panel);
        commands.addAll(feedback.commands());
        commands.addAll(board.commands());
        practice.setCoached(settings.getBoolean(COACH, false));
        show();
    }

    private Command command(String id, String title, Runnable effect, BooleanSupplier applies) {
        return commands.add(new Command("play." + id, title, effect).enabledWhen(applies));
    }

    private PracticeGame game() {
        return practice.game();
    }

    private record Keep(String id, String title, Runnable effect) {}

    private List<Keep> keeps() {
        return origin.study().isEmpty()
                ? List.of(new Keep("keepChapter", Messages.get("play.keepAsStudy"), this::keepChapter))
                : List.of(
                        new Keep("keepLine", Messages.get("play.keepAsLine"), this::keepLine),
                        new Keep("keepChapter", Messages.get("play.keepAsChapter"), this::keepChapter));
    }

    private void toggleCoach() {
        practice.setCoached(!practice.isCoached());
        settings.put(COACH, practice.isCoached());
    }

    private void setLevel(Level level) {
        settings.put(LEVEL, level.name());
        practice.setLevel(level);
    }

    private boolean hasMoves() {
        return !game().moves().isEmpty();
    }

    private void show() {
        Line line = game().line();
        Scene scene =
                (game().isUsersTurn() ? looks.playableAfter(line) : looks.after(line)).withShapes(practice.shapes());
        board.show(line.end(), line.isEmpty() ? scene.withLastMoves(turnBefore) : scene);
        commands.refresh();
        if (practice.isStopped()) {
            panel.show(practice, List.of(takeBack, reveal, playOn), takeBack);
        } else {
            panel.show(practice, List.of(takeBack, game().isOver() ? review : hint), game().isOver() ? review : null);
        }
    }

    private void restart() {
        if (!isWorthAsking()
                || dialogs.confirm(
                        Messages.get("play.startAgain"),
                        Messages.get("play.movesSoFarWill"),
                        Messages.get("play.startAgain"))) {
            practice.restart();
        }
    }

    private void keepAndLeave(Runnable keep) {
        keep.run();
        modes.leave();
    }

    private void keepLine() {
        origin.addLine(Messages.get("play.keepGame"), game().line());
    }

    private void keepChapter() {
        origin.addChapters(List.of(game().asChapter(practice.level(), LocalDate.now(ZoneId.systemDefault()))));
    }

    /** One turn and its answer are no loss. */
    private boolean isWorthAsking() {
        return game().turns().size() > 2;
    }

    @Override
    public boolean mayLeave() {
        if (!isWorthAsking()) {
            return true;
        }
        List<Keep> keeps = keeps();
        String[] options = Stream.concat(
                        keeps.stream().map(Keep::title),
                        Stream.of(Messages.get("common.discard"), Messages.get("common.cancel")))
                .toArray(String[]::new);
        int choice = dialogs.choose(Messages.get("play.leaveTheGame"), Messages.get("play.keepThisGame"), options);
        if (choice >= 0 && choice < keeps.size()) {
            keeps.get(choice).effect.run();
        }
        return choice >= 0 && choice <= keeps.size();
    }

    @Override
    public String title() {
        return retrying ? Messages.get("common.tryAgain") : Messages.get("play.playTitle");
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public void left() {
        practice.close();
    }
}
