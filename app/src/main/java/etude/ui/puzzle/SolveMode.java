package etude.ui.puzzle;

import etude.analysis.explain.Explainer;
import etude.diagram.Mark;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Attempt;
import etude.puzzle.Attempt.Stage;
import etude.puzzle.Tactics;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Command;
import etude.ui.feedback.FeedbackPane;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.workspace.puzzle.Playlist;
import etude.workspace.puzzle.ProgressKeeper;
import etude.workspace.puzzle.PuzzleSession;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The puzzle mode: a board and a goal, with no tree and no solver. */
final class SolveMode extends Mode {
    /** The ways out. {@code back} goes to where the user came from. */
    record Exits(Runnable toBrowser, Runnable back, Consumer<Study> toStudy) {}

    /** Before each move of a reply, so that the eye can follow. */
    private static final int PAUSE_MILLIS = 420;

    private final BoardLooks looks;
    private final Exits exits;

    private final PuzzleSession session;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> step());

    private final SolveCard card;
    private final BoardHost board;
    private final JComponent view;

    SolveMode(
            Playlist playlist,
            ProgressKeeper keeper,
            BoardLooks looks,
            Function<Game, Tactics> tactics,
            Function<Game, Explainer> explainers,
            Exits exits) {
        this.looks = looks;
        this.exits = exits;
        session = new PuzzleSession(playlist, keeper, explainers, SwingUtilities::invokeLater, this::show);
        SolveCard.Actions actions = new SolveCard.Actions(
                command("hint", Messages.get("common.hint"), "H", session::hint).enabledWhen(this::mayHelp),
                command("giveUp", Messages.get("common.giveUp"), "G", session::giveUp)
                        .enabledWhen(this::mayHelp),
                command("takeBack", Messages.get("common.takeBack"), "BACK_SPACE", session::takeBack)
                        .key("LEFT")
                        .labelled(() -> session.attempt().stage() == Stage.TO_PLAY
                                ? Messages.get("common.takeBack")
                                : Messages.get("common.tryAgain"))
                        .enabledWhen(() -> session.attempt().canTakeBack()),
                command("next", Messages.get("puzzle.nextPuzzle"), "N", session::next)
                        .labelled(() -> session.attempt().isFinished()
                                ? Messages.get("puzzle.nextPuzzle")
                                : Messages.get("common.skip"))
                        .enabledWhen(session::hasNext),
                command("study", Messages.get("puzzle.openInStudy"), "O", this::openInStudy)
                        .enabledWhen(() -> session.attempt().isFinished()),
                command("browse", Messages.get("puzzle.allPuzzles"), "B", exits.toBrowser()));

        board = new BoardHost(looks, session.attempt().position());
        FeedbackPane feedback = new FeedbackPane("puzzle", board);
        card = new SolveCard(actions, feedback, tactics);
        board.view().onMove(this::play);
        commands.addAll(feedback.commands());
        commands.addAll(board.commands());
        view = board.beside(card);
        pause.setRepeats(false);
        show();
    }

    private Command command(String id, String title, String key, Runnable effect) {
        return commands.add(new Command("puzzle." + id, title, effect).key(key));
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
        exits.toStudy().accept(Study.of(chapter.name(), List.of(chapter)));
    }

    private void show() {
        Attempt attempt = session.attempt();
        Line line = new Line(attempt.puzzle().start(), attempt.moves());
        Scene scene = attempt.awaitsMove() ? looks.playableAfter(line) : looks.after(line);
        board.show(line.end(), scene.withShapes(attempt.shapes()).withMarks(verdictMark(attempt, line)));
        commands.refresh();
        card.show(session);
        if (!attempt.toShow().isEmpty()) {
            pause.restart();
        }
    }

    /** A tick or a cross on the hero's turn, from its ruling until the answer. */
    private static List<Mark> verdictMark(Attempt attempt, Line line) {
        boolean judged = !attempt.awaitsMove() && line.turns().size() % 2 == 1;
        return judged ? FeedbackPane.marks(attempt.feedback().tone(), line) : List.of();
    }

    @Override
    public String title() {
        return Messages.get("puzzle.puzzleTitle");
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public void wentBack() {
        exits.back().run();
    }

    @Override
    public void left() {
        pause.stop();
        session.close();
    }
}
