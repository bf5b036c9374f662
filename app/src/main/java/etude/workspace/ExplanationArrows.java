package etude.workspace;

import etude.analysis.values.ValuedLine;
import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.MoveArrow;
import etude.game.Line;
import etude.game.Move;
import etude.idea.Explanation;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** An explanation's turns as the board shows them. Green is always the better of the two. */
public record ExplanationArrows(Explanation explanation, boolean hidesRival) {
    /** An estimate's line is cut to what a reason may speak of, or little more. A proof's is worth following further. */
    private static final int FEWEST_TURNS = 4;

    private static final int ESTIMATED_ACTIONS = 8;
    private static final int PROVEN_ACTIONS = 24;

    public Line playedLine() {
        return cut(explanation.played());
    }

    public Line rivalLine() {
        return cut(explanation.rival());
    }

    private static Line cut(ValuedLine value) {
        int actions = value.verdict().isProven() ? PROVEN_ACTIONS : ESTIMATED_ACTIONS;
        Line line = value.line();
        Line beginning =
                new Line(line.start(), line.moves().stream().limit(actions).toList());
        return line.firstTurns(Math.max(FEWEST_TURNS, beginning.wholeTurns().size()));
    }

    public MoveArrow.Role playedRole() {
        return switch (explanation.conclusion()) {
            case WORSE -> MoveArrow.Role.PLAYED;
            case BEST, EQUAL, FORCED -> MoveArrow.Role.BETTER;
            case THREAT -> MoveArrow.Role.THREAT;
        };
    }

    public MoveArrow.Role rivalRole() {
        return playedRole() == MoveArrow.Role.BETTER ? MoveArrow.Role.PLAYED : MoveArrow.Role.BETTER;
    }

    public String playedTitle() {
        return switch (explanation.conclusion()) {
            case BEST -> Messages.get("explain.lineBest");
            case WORSE, EQUAL, FORCED -> Messages.get("explain.lineThisTurn");
            case THREAT -> Messages.get("explain.lineThreat");
        };
    }

    public String rivalTitle() {
        return switch (explanation.conclusion()) {
            case WORSE -> Messages.get("explain.lineBetter");
            case BEST ->
                explanation.position().isLayingOut()
                        ? Messages.get("explain.lineTypical")
                        : Messages.get("explain.lineNextBest");
            case EQUAL, FORCED -> Messages.get("explain.lineAsGood");
            case THREAT -> Messages.get("explain.lineBestAnswer");
        };
    }

    public boolean showsRival() {
        return !hidesRival && explanation.conclusion() != Explanation.Conclusion.FORCED;
    }

    public AnalysisOverlay overlay() {
        List<MoveArrow> arrows =
                new ArrayList<>(MoveArrow.ofTurn(explanation.played().line(), playedRole()));
        if (explanation.conclusion() == Explanation.Conclusion.WORSE) {
            arrows.addAll(MoveArrow.ofTurn(explanation.refutation(), MoveArrow.Role.REFUTATION));
        }
        if (showsRival()) {
            List<Move> own = explanation.played().turn().moves();
            List<Move> theirs = explanation.rival().turn().moves();
            // An action that both turns share is drawn once. In another place of the turn, it is another action.
            MoveArrow.ofTurn(explanation.rival().line(), rivalRole()).stream()
                    .filter(arrow -> own.indexOf(arrow.move()) != theirs.indexOf(arrow.move()))
                    .forEach(arrows::add);
        }
        return AnalysisOverlay.ofArrows(arrows, Legend.ofArrows(arrows, this::meaning));
    }

    private String meaning(MoveArrow.Role role) {
        return role == playedRole()
                ? playedTitle()
                : role == rivalRole() ? rivalTitle() : Messages.get("explain.reply");
    }
}
