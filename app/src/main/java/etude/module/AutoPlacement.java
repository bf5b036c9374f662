package etude.module;

import etude.analysis.SolverOptions;
import etude.game.Line;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.search.SearchLimits;
import etude.search.solver.Solver;
import etude.task.Monitor;
import java.util.Random;

/** Finishes a start whose pieces the sides place in turn: as moves, or straight onto a draft. */
public interface AutoPlacement {
    boolean isDue(Position position);

    /** The remaining placements, such that every way to end up is as likely as any other. */
    Line atRandom(Position start, Random random);

    /** Whether the draft has both an empty cell and a piece in the box. */
    boolean canFill(Setup setup);

    /** Puts the pieces left in the box on random empty cells, whoever is to move, and readies the draft for play. */
    Setup filled(Setup setup, Random random);

    /**
     * The draft as a placement in progress, with the side that has placed fewer pieces to move.
     *
     * @throws NotationException if the sides cannot finish it by placing in turn
     */
    Position inProgress(Setup setup);

    /** The remaining placements as the solver makes them for both sides; fewer if it is cancelled. */
    default Line bySolver(Position start, Monitor monitor) {
        Solver solver = SolverOptions.DEFAULT.withThreads(1).newSolver();
        double due = start.setup().cells().size() - start.setup().pieces().size();
        Line line = Line.at(start);
        while (isDue(line.end()) && !monitor.isCancelled()) {
            line = line.then(solver.analyse(line.end(), SearchLimits.NONE, monitor::isCancelled, analysis -> {})
                    .best()
                    .moves()
                    .get(0));
            monitor.progress(line.moves().size() / due);
        }
        return line;
    }
}
