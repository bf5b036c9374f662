package etude.ui.puzzle;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Attempt;
import etude.puzzle.Attempt.Stage;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.ui.board.Mark;
import etude.ui.board.Scene;
import etude.ui.info.ModeBoard;
import etude.ui.shell.Command;
import etude.ui.shell.Mode;
import etude.ui.shell.Shell;
import etude.workspace.puzzle.Playlist;
import etude.workspace.puzzle.ProgressKeeper;
import etude.workspace.puzzle.Session;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The puzzle mode: a board and a goal, with no tree and no solver. */
final class SolveMode implements Mode {
    /** Before each move of a reply, so that the eye can follow. */
    private static final int PAUSE_MILLIS = 420;

    private final Shell shell;
    private final Runnable back;
    private final Session session;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> step());
    private final SolveCard.Actions actions;
    private final SolveCard card;
    private final ModeBoard view;

    /**
     * @param browse goes to the browser
     * @param back goes to where the user came from
     */
    SolveMode(Shell shell, Playlist playlist, ProgressKeeper keeper, Runnable browse, Runnable back) {
        this.back = back;
        this.shell = shell;
        session = new Session(playlist, keeper, SwingUtilities::invokeLater, this::update);
        actions = new SolveCard.Actions(
                command("hint", "Hint", "H", session::hint).enabledWhen(this::mayHelp),
                command("giveUp", "Give Up", "G", session::giveUp).enabledWhen(this::mayHelp),
                command("takeBack", "Take Back", "BACK_SPACE", session::takeBack)
                        .key("LEFT")
                        .labelled(() -> session.attempt().stage() == Stage.TO_PLAY ? "Take Back" : "Try Again")
                        .enabledWhen(() -> session.attempt().canTakeBack()),
                command("next", "Next Puzzle", "N", session::next).enabledWhen(session::hasNext),
                command("study", "Open in a Study", "O", this::openInStudy)
                        .enabledWhen(() -> session.attempt().isFinished()),
                command("browse", "All Puzzles", "B", browse));
        card = new SolveCard(actions);
        view = new ModeBoard(shell.board(), session.attempt().position(), card);
        view.board().onMove(this::play);
        pause.setRepeats(false);
        show();
    }

    private static Command command(String id, String title, String key, Runnable effect) {
        return new Command("puzzle." + id, title, effect).key(key).anywhere();
    }

    private boolean mayHelp() {
        Attempt attempt = session.attempt();
        return !session.isThinking() && (attempt.awaitsMove() || attempt.canTakeBack());
    }

    private void play(Move move) {
        if (session.attempt().awaitsMove()) {
            session.play(move);
        }
    }

    private void step() {
        if (!session.attempt().toShow().isEmpty()) {
            session.step();
        }
    }

    /** With the moves that were played, where they left the stored solution. */
    private void openInStudy() {
        Attempt attempt = session.attempt();
        Chapter stored = attempt.puzzle().chapter();
        Chapter chapter = stored.withRoot(stored.root().withLine(MovePath.of(attempt.moves())));
        shell.leaveMode();
        shell.workspace().open(Study.of(chapter.name(), List.of(chapter)));
    }

    private void update() {
        show();
        shell.refresh();
    }

    private void show() {
        Attempt attempt = session.attempt();
        Line line = new Line(attempt.puzzle().start(), attempt.moves());
        Scene scene = attempt.awaitsMove() ? Scene.playable(line.end()) : Scene.of(line.end());
        view.show(line.end(), scene.withShapes(attempt.shapes()).withMarks(verdictMark(attempt, line)), line.turns());
        card.show(session);
        if (!attempt.toShow().isEmpty()) {
            pause.restart();
        }
    }

    /** A tick or a cross on the hero's turn, from its ruling until the answer. */
    private static List<Mark> verdictMark(Attempt attempt, Line line) {
        Cell target = line.moves().isEmpty()
                ? null
                : line.moves().get(line.moves().size() - 1).to();
        if (target == null || attempt.awaitsMove() || line.turns().size() % 2 == 0) {
            return List.of();
        }
        return switch (attempt.stage()) {
            case TO_PLAY, SOLVED -> List.of(Mark.of(target, Mark.Style.GOOD));
            case SLOWER -> List.of(new Mark(target, Mark.Style.DUBIOUS, "?!"));
            case WRONG -> List.of(Mark.of(target, Mark.Style.BAD));
            case JUDGING, GIVEN_UP -> List.of();
        };
    }

    @Override
    public String title() {
        return "Puzzle";
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<Command> commands() {
        List<Command> all = new ArrayList<>(List.of(
                actions.hint(),
                actions.giveUp(),
                actions.takeBack(),
                actions.next(),
                actions.study(),
                actions.browse()));
        all.addAll(view.commands());
        return all;
    }

    @Override
    public void goBack(Shell unused) {
        back.run();
    }

    @Override
    public void left() {
        pause.stop();
        session.close();
    }
}
