package etude.ui.explain;

import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.MoveArrow;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.study.MovePath;
import etude.study.Place;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.Layer;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Answers "Why?" in a study, and changes nothing there. The board shows the position before the turn, of which the
 * answer speaks, and the answer stays until the cursor or the board leaves that turn, or another layer is chosen.
 */
public final class WhyController {
    /** Where a question was asked. */
    private record Asked(WhyQuestion question, OpenStudy study, String chapterId, Position first, MovePath cursor) {
        /** The cursor may go from one action of the turn in question to another. */
        boolean holdsIn(OpenStudy visible) {
            return visible.equals(study)
                    && visible.chapter().id().equals(chapterId)
                    && visible.chapter().start().equals(first)
                    && visible.chapter().root().find(cursor).isPresent()
                    && (visible.path().equals(cursor) || (isInTurn(cursor) && isInTurn(visible.path())));
        }

        private boolean isInTurn(MovePath path) {
            MovePath before = question.start().path();
            return path.length() > before.length()
                    && before.then(question.turn().moves()).startsWith(path);
        }
    }

    public final Command why;
    public final List<Command> questions;

    /** The commands that apply while an answer shows. */
    public final List<Command> onAnswer;

    private final Command close;
    private final VisibleStudy visible;
    private final BoardHost board;
    private final Function<Game, Explainer> explainers;
    private final BoardLayers layers;
    private final ExplanationView view;
    private final WhySection section;
    private final WhyCard card;
    private final Worker worker = new Worker("Explanation", SwingUtilities::invokeLater);
    private @Nullable Asked asked;

    /** {@code pickTurn} has the user make a turn that is not to be played. */
    public WhyController(
            VisibleStudy visible,
            BoardHost board,
            BoardLayers layers,
            Function<Game, Explainer> explainers,
            BiConsumer<String, Consumer<Line>> pickTurn,
            Consumer<Idea> openIdea,
            WhySection section,
            Notices notices) {
        this.visible = visible;
        this.board = board;
        this.explainers = explainers;
        this.layers = layers;
        this.section = section;
        board.addTopOverlay(this::drawQuestion);
        view = new ExplanationView(board, openIdea);
        view.offerAdding(line -> LineAdder.add(
                visible.get(),
                Objects.requireNonNull(asked).question().start().path().then(line.moves()),
                notices));
        BooleanSupplier goesOn = () -> !visible.get().position().isOver();
        why = visible.command("why.played", Messages.get("explain.why"), this::toggle)
                .selectedWhen(() -> asked != null)
                .enabledWhen(() -> !visible.get().path().isRoot() || goesOn.getAsBoolean())
                .key("W")
                .tip(Messages.get("explain.whyTip"));
        Command whyNot = visible.command("why.not", Messages.get("explain.whyNot"), study -> askAboutAnother(pickTurn))
                .enabledWhen(goesOn)
                .key("Y");
        Command best = visible.command(
                        "why.best",
                        Messages.get("explain.whyBest"),
                        study -> askHere(WhyQuestion.Subject.BEST, List.of()))
                .enabledWhen(goesOn)
                .key("shift W");
        close = visible.command("why.close", Messages.get("explain.close"), study -> dismiss())
                .enabledWhen(() -> asked != null)
                .key("ESCAPE")
                .icon(Icons.CLOSE);
        questions = List.of(why, whyNot, best);
        onAnswer = List.of(
                view.followPlayed.appliesWhen(visible::isShown), view.followRival.appliesWhen(visible::isShown), close);
        VerticalStack both = new VerticalStack(10);
        both.add(view);
        both.add(section.component());
        card = new WhyCard(both, close);
        visible.onChange(this::follow);
        // An edit lets go of the board too, but by then it is held again.
        board.onHold(held -> SwingUtilities.invokeLater(this::dismissIfBoardLeft));
        layers.onChange(layer -> {
            if (asked != null && layer != Layer.EXPLANATION) {
                dismiss();
            }
        });
    }

    private void follow(Optional<OpenStudy> study) {
        if (asked != null && study.filter(asked::holdsIn).isEmpty()) {
            dismiss();
        } else if (asked != null && board.held().isEmpty()) {
            board.hold(Line.at(asked.question().turn().start()));
        }
    }

    private void dismissIfBoardLeft() {
        if (asked != null
                && board.held().isEmpty()
                && !visible.get().position().equals(asked.question().turn().start())) {
            dismiss();
        }
    }

    /** Until the answer has its own arrows, the turn that was asked about has one. */
    private Scene drawQuestion(Position position, Scene scene) {
        if (asked == null
                || !worker.isBusy()
                || !position.equals(asked.question().turn().start())
                || asked.question().subject() == WhyQuestion.Subject.THREAT) {
            return scene;
        }
        List<MoveArrow> arrows = MoveArrow.ofTurn(asked.question().turn().moves(), MoveArrow.Role.PLAYED);
        return scene.withOverlay(AnalysisOverlay.ofArrows(
                arrows, Legend.ofArrows(arrows, role -> Messages.get("explain.lineThisTurn"))));
    }

    public JComponent card() {
        return card;
    }

    /** Why not this move, at the cursor? */
    public void askAbout(Move move) {
        askHere(WhyQuestion.Subject.TURN, List.of(move));
    }

    /** Explains the threat at the cursor, or ceases to. */
    public void showThreat(boolean wanted) {
        if (wanted) {
            askHere(WhyQuestion.Subject.THREAT, List.of());
        } else if (asked != null && asked.question().subject() == WhyQuestion.Subject.THREAT) {
            dismiss();
        }
    }

    private void askHere(WhyQuestion.Subject subject, List<Move> turn) {
        ask(WhyQuestion.of(subject, visible.get().place().ply(), turn));
    }

    private void askAboutAnother(BiConsumer<String, Consumer<Line>> pickTurn) {
        Optional<Move> pointed =
                board.view().pointed().filter(move -> board.held().isEmpty());
        if (pointed.isPresent()) {
            askAbout(pointed.get());
        } else {
            dismiss();
            pickTurn.accept(
                    Messages.get("explain.whyNotPrompt"), turn -> askHere(WhyQuestion.Subject.TURN, turn.moves()));
        }
    }

    private void toggle(OpenStudy study) {
        if (asked == null) {
            askAboutCursor(study);
        } else {
            dismiss();
        }
    }

    /** A turn's first action stands for the whole turn, as the chapter goes on. */
    private void askAboutCursor(OpenStudy study) {
        if (study.path().isRoot()) {
            askHere(WhyQuestion.Subject.BEST, List.of());
            return;
        }
        Place end = study.place();
        while (!end.ply().position().startsTurn() && end.childCount() > 0) {
            end = end.next();
        }
        List<Move> turn = end.ply().turnSoFar();
        Ply start = end.ply();
        for (int i = 0; i < turn.size(); i++) {
            start = start.parent();
        }
        ask(WhyQuestion.of(WhyQuestion.Subject.TURN, start, turn));
    }

    public void ask(WhyQuestion question) {
        if (asked == null
                || asked.question().subject() != question.subject()
                || !asked.question().turn().equals(question.turn())) {
            open(question);
        }
        board.hold(Line.at(question.turn().start()));
    }

    private void open(WhyQuestion question) {
        forget();
        OpenStudy study = visible.get();
        asked = new Asked(question, study, study.chapter().id(), study.chapter().start(), study.path());
        layers.show(Layer.EXPLANATION);
        card.showWaiting(question);
        Explainer explainer = explainers.apply(question.turn().start().game());
        question.known(explainer)
                .ifPresentOrElse(
                        known -> answer(question, known),
                        () -> worker.start(
                                monitor -> question.search(explainer, monitor::isCancelled),
                                result -> result.ifPresentOrElse(
                                        found -> answer(question, found),
                                        () -> card.showNone(question, Messages.get("explain.noThreat"))),
                                failure -> card.showNone(question, failure.message())));
        List.of(why, close).forEach(Command::refresh);
    }

    private void answer(WhyQuestion question, Explanation explanation) {
        card.show(question, explanation);
        view.show(explanation, question.start());
        section.show(explanation, question.start().path());
    }

    private void forget() {
        worker.cancel();
        asked = null;
        view.clear();
        section.clear();
    }

    private void dismiss() {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (focused != null && card.isAncestorOf(focused)) {
            board.view().requestFocusInWindow();
        }
        forget();
        board.hold(null);
        card.setVisible(false);
        layers.hide(Layer.EXPLANATION);
        List.of(why, close).forEach(Command::refresh);
    }
}
