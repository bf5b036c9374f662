package etude.ui.explain;

import etude.analysis.values.ValuedLine;
import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.MoveArrow;
import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explanation;
import etude.idea.Reason;
import etude.idea.Sentence;
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import java.awt.event.HierarchyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Explanation} beside a board: its sentences, whose cells light up, and its two lines, which can be stepped
 * through. While it shows, the board bears its arrows, both before the turn and after it.
 */
public final class ExplanationView extends VerticalStack {
    /** An estimate's line is cut to what a reason may speak of, or little more. A proof's is worth following further. */
    private static final int FEWEST_TURNS = 4;

    private static final int ESTIMATED_ACTIONS = 8;
    private static final int PROVEN_ACTIONS = 24;

    /** Each takes the focus and goes one turn on; Left and Right then do the rest. */
    public final Command followPlayed;

    public final Command followRival;

    private final BoardHost board;
    private final SentenceView summary;
    private final List<SentenceView> reasons;
    private final LineStepper played;
    private final LineStepper rival;
    private boolean adds;
    private @Nullable Explanation shown;
    private boolean rivalHidden;

    public ExplanationView(BoardHost board) {
        super(7);
        this.board = board;
        setName("explanation");
        summary = new SentenceView("explanation.summary", board);
        reasons = List.of(
                new SentenceView("explanation.reason.1", board), new SentenceView("explanation.reason.2", board));
        played = new LineStepper("explanation.played", board);
        rival = new LineStepper("explanation.rival", board);
        followPlayed = following("explanation.followPlayed", Messages.get("explain.followRefutation"), played)
                .key("E");
        followRival = following("explanation.followRival", Messages.get("explain.followBetterLine"), rival)
                .key("shift E");
        add(summary);
        reasons.forEach(this::add);
        add(played);
        add(rival);
        clear();
        board.addTopOverlay(this::drawOn);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                board.redraw();
            }
        });
    }

    private static Command following(String id, String title, LineStepper line) {
        return new Command(id, title, () -> line.step(1)).enabledWhen(line::isVisible);
    }

    /** Gives each line a button "Add to the Moves". The line starts from the explanation's position. */
    public void offerAdding(Consumer<Line> adder) {
        adds = true;
        played.offerAdding(adder);
        rival.offerAdding(adder);
    }

    public void show(Explanation explanation) {
        show(explanation, null);
    }

    /** Numbers the turns from {@code start}, the explanation's position in a chapter. */
    public void show(Explanation explanation, @Nullable Ply start) {
        boolean threat = explanation.conclusion() == Explanation.Conclusion.THREAT;
        showText(explanation, false, explanation.summary(), explanation.sentences());
        played.show(
                playedTitle(explanation),
                playedRole(explanation),
                cut(explanation.played()),
                threat ? null : start,
                adds && !threat);
        if (explanation.conclusion() == Explanation.Conclusion.FORCED) {
            rival.clear();
        } else {
            rival.show(rivalTitle(explanation), rivalRole(explanation), cut(explanation.rival()), start, adds);
        }
        refresh();
    }

    /** Shows what is wrong with the played turn, and nothing that gives the better one away. */
    public void showWithoutBetter(Explanation explanation) {
        showText(
                explanation,
                true,
                Sentence.NONE,
                explanation.reasons().stream().map(Reason::withoutRival).toList());
        played.show(playedTitle(explanation), playedRole(explanation), cut(explanation.played()), null, false);
        rival.clear();
        refresh();
    }

    /** Holds the board at the position before the turn, where both turns can be seen as they would be played. */
    public void lookBack() {
        if (shown != null) {
            board.hold(Line.at(shown.position()));
        }
    }

    /** Shows nothing, takes no room, and lets go of the board. */
    public void clear() {
        boolean wasShown = shown != null;
        showText(null, false, Sentence.NONE, List.of());
        played.clear();
        rival.clear();
        if (wasShown) {
            board.light(List.of());
            board.hold(null);
        }
        refresh();
    }

    private void showText(
            @Nullable Explanation explanation, boolean hidesRival, Sentence first, List<Sentence> others) {
        shown = explanation;
        rivalHidden = hidesRival;
        summary.show(first);
        for (int i = 0; i < reasons.size(); i++) {
            reasons.get(i).show(i < others.size() ? others.get(i) : Sentence.NONE);
        }
    }

    private void refresh() {
        followPlayed.refresh();
        followRival.refresh();
        revalidate();
        board.redraw();
    }

    private static Line cut(ValuedLine value) {
        int actions = value.verdict().isProven() ? PROVEN_ACTIONS : ESTIMATED_ACTIONS;
        Line line = value.line();
        Line beginning =
                new Line(line.start(), line.moves().stream().limit(actions).toList());
        return line.firstTurns(Math.max(FEWEST_TURNS, beginning.wholeTurns().size()));
    }

    private static String playedTitle(Explanation explanation) {
        return switch (explanation.conclusion()) {
            case WORSE -> Messages.get("explain.lineRefutation");
            case BEST -> Messages.get("explain.lineBest");
            case EQUAL, FORCED -> Messages.get("explain.lineThisTurn");
            case THREAT -> Messages.get("explain.lineThreat");
        };
    }

    private static String rivalTitle(Explanation explanation) {
        return switch (explanation.conclusion()) {
            case WORSE -> Messages.get("explain.lineBetter");
            case BEST -> Messages.get("explain.lineNextBest");
            case EQUAL, FORCED -> Messages.get("explain.lineAsGood");
            case THREAT -> Messages.get("explain.lineBestAnswer");
        };
    }

    /** Green is always the better of the two. */
    private static MoveArrow.Role playedRole(Explanation explanation) {
        return switch (explanation.conclusion()) {
            case WORSE -> MoveArrow.Role.PLAYED;
            case BEST, EQUAL, FORCED -> MoveArrow.Role.BETTER;
            case THREAT -> MoveArrow.Role.THREAT;
        };
    }

    private static MoveArrow.Role rivalRole(Explanation explanation) {
        return playedRole(explanation) == MoveArrow.Role.BETTER ? MoveArrow.Role.PLAYED : MoveArrow.Role.BETTER;
    }

    private Scene drawOn(Position position, Scene scene) {
        if (shown == null || !isShowing()) {
            return scene;
        }
        boolean before = position.equals(shown.position());
        if (!before && !position.equals(shown.played().turn().end())) {
            return scene;
        }
        Line other = scene.overlay().preview();
        if (other != null
                && !(before
                        && other.moves()
                                .get(0)
                                .equals(shown.played().line().moves().get(0)))) {
            return scene;
        }
        List<MoveArrow> arrows = new ArrayList<>(MoveArrow.ofTurn(shown.played().line(), playedRole(shown)));
        if (shown.conclusion() == Explanation.Conclusion.WORSE) {
            arrows.addAll(MoveArrow.ofTurn(shown.refutation(), MoveArrow.Role.REFUTATION));
        }
        if (!rivalHidden && shown.conclusion() != Explanation.Conclusion.FORCED) {
            List<Move> own = shown.played().turn().moves();
            List<Move> theirs = shown.rival().turn().moves();
            // An action that both turns share is drawn once. In another place of the turn, it is another action.
            MoveArrow.ofTurn(shown.rival().line(), rivalRole(shown)).stream()
                    .filter(arrow -> own.indexOf(arrow.move()) != theirs.indexOf(arrow.move()))
                    .forEach(arrows::add);
        }
        return scene.withOverlay(AnalysisOverlay.ofArrows(arrows, Legend.NONE));
    }
}
