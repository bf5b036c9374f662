package etude.ui.solver;

import etude.game.Line;
import etude.game.Move;
import etude.study.Ply;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the solver's lines, as the panel shows it.
 *
 * @param start where it begins in the chapter; null for a threat, which has no place there
 */
record ShownLine(String score, Line line, @Nullable Ply start) {
    List<Move> moves() {
        return line.firstTurns(line.wholeTurns().size()).moves();
    }
}
