package etude.ui.explain;

import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.study.MovePath;
import etude.study.Place;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.command.MenuEntry;
import etude.ui.host.BoardHost;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Answers "Why?" in a study, and changes nothing there. The answer stays until the cursor moves. */
public final class WhyController {
    /** Where a question was asked. */
    private record Asked(WhyQuestion question, OpenStudy study, String chapterId, Position first, MovePath cursor) {
        /** The cursor may go from one action of the turn in question to another. */
        boolean holdsIn(OpenStudy visible) {
            return visible.equals(study)
                    && visible.chapter().id().equals(chapterId)
                    && visible.chapter().start().equals(first)
                    && (visible.path().equals(cursor) || (isInTurn(cursor) && isInTurn(visible.path())));
        }

        private boolean isInTurn(MovePath path) {
            MovePath before = question.start().path();
            return path.length() > before.length()
                    && before.then(question.turn().moves()).startsWith(path);
        }
    }

    public final Command why;

    private final List<MenuEntry> entries;
    private final Command close;
    private final VisibleStudy visible;
    private final BoardHost board;
    private final Function<Game, Explainer> explainers;
    private final ExplanationView view;
    private final WhyCard card;
    private final Worker worker = new Worker("Explanation", SwingUtilities::invokeLater);
    private @Nullable Asked asked;

    /** {@code pickTurn} has the user make a turn that is not to be played. */
    public WhyController(
            VisibleStudy visible,
            BoardHost board,
            Function<Game, Explainer> explainers,
            BiConsumer<String, Consumer<Line>> pickTurn,
            Notices notices) {
        this.visible = visible;
        this.board = board;
        this.explainers = explainers;
        view = new ExplanationView(board);
        view.offerAdding(line -> LineAdder.add(
                visible.get(),
                Objects.requireNonNull(asked).question().start().path().then(line.moves()),
                notices));
        BooleanSupplier goesOn = () -> !visible.get().position().isOver();
        why = visible.command("why.played", Messages.get("explain.why"), this::askAboutCursor)
                .enabledWhen(() -> !visible.get().path().isRoot() || goesOn.getAsBoolean())
                .key("W")
                .tip(Messages.get("explain.whyTip"));
        Command whyNot = visible.command(
                        "why.not",
                        Messages.get("explain.whyNot"),
                        study -> board.view()
                                .pointed()
                                .filter(move -> board.held().isEmpty())
                                .ifPresentOrElse(
                                        this::askAbout,
                                        () -> pickTurn.accept(
                                                Messages.get("explain.whyNotPrompt"),
                                                turn -> askHere(WhyQuestion.Subject.TURN, turn.moves()))))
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
        entries = List.of(
                why,
                whyNot,
                best,
                new Menu(Messages.get("explain.menu"))
                        .group(
                                view.followPlayed.appliesWhen(visible::isShown),
                                view.followRival.appliesWhen(visible::isShown),
                                close));
        card = new WhyCard(view, close);
        visible.onChange(study -> {
            if (asked != null && study.filter(asked::holdsIn).isEmpty()) {
                dismiss();
            }
        });
    }

    public List<MenuEntry> entries() {
        return entries;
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
        ask(WhyQuestion.of(subject, visible.get().place().ply(), turn), true);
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
        ask(WhyQuestion.of(WhyQuestion.Subject.TURN, start, turn), true);
    }

    /** With {@code lookBack}, the board goes to where the turn was still to be played. */
    public void ask(WhyQuestion question, boolean lookBack) {
        if (asked == null
                || asked.question().subject() != question.subject()
                || !asked.question().turn().equals(question.turn())) {
            open(question);
        }
        if (lookBack) {
            board.hold(Line.at(question.turn().start()));
        }
    }

    private void open(WhyQuestion question) {
        forget();
        OpenStudy study = visible.get();
        asked = new Asked(question, study, study.chapter().id(), study.chapter().start(), study.path());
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
        close.refresh();
    }

    private void answer(WhyQuestion question, Explanation explanation) {
        card.show(question, explanation);
        view.show(explanation, question.start());
    }

    private void forget() {
        worker.cancel();
        asked = null;
        view.clear();
    }

    public void dismiss() {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (focused != null && card.isAncestorOf(focused)) {
            board.view().requestFocusInWindow();
        }
        forget();
        board.hold(null);
        card.setVisible(false);
        close.refresh();
    }
}
