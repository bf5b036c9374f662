package etude.ui.solver;

import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.MoveArrow;
import etude.game.Move;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** The solver's lines as the board shows them. */
final class LineArrows {
    private LineArrows() {}

    static AnalysisOverlay overlay(List<ShownLine> lines, boolean threat) {
        if (lines.isEmpty()) {
            return AnalysisOverlay.NONE;
        }
        List<MoveArrow> arrows = new ArrayList<>(
                MoveArrow.ofTurn(lines.get(0).line(), threat ? MoveArrow.Role.THREAT : MoveArrow.Role.BEST));
        for (ShownLine other : threat ? List.<ShownLine>of() : lines) {
            Move first = other.moves().get(0);
            if (arrows.stream().noneMatch(arrow -> arrow.move().equals(first))) {
                arrows.addAll(MoveArrow.ofTurn(List.of(first), MoveArrow.Role.ALTERNATIVE));
            }
        }
        return AnalysisOverlay.ofArrows(arrows, Legend.ofArrows(arrows, LineArrows::meaning));
    }

    private static String meaning(MoveArrow.Role role) {
        return switch (role) {
            case THREAT -> Messages.get("solver.legend.threat");
            case ALTERNATIVE -> Messages.get("solver.legend.alternative");
            default -> Messages.get("solver.legend.best");
        };
    }
}
