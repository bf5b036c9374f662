package etude.lab;

import etude.analysis.selfplay.Player;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchLimits;
import etude.search.solver.Solver;
import java.util.List;

/** Etude's own solver, which searches once for a whole turn. */
public record SolverPlayer(Solver solver, SearchLimits limits, Model model, PruningSettings tuning) implements Player {
    @Override
    public void newGame() {
        solver.clear();
    }

    @Override
    public List<Move> choose(Position position) {
        List<Move> line = solver.analyse(position, limits, model, tuning).best().moves();
        return Line.firstTurnOf(position, line).moves();
    }
}
