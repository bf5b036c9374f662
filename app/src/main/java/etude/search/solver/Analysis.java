package etude.search.solver;

import etude.game.Margin;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.ScoredLine;
import java.util.List;
import java.util.Optional;

/**
 * A snapshot of what the solver has found.
 *
 * @param lines best first, and never empty; a finished game has one line of no moves
 * @param depth the last depth that the pruned search completed, in actions
 */
public record Analysis(Position position, List<ScoredLine> lines, int depth, long nodes, long millis) {
    public Analysis {
        lines = List.copyOf(lines);
    }

    /** With a proven win or loss, the winner's way against the toughest defence. */
    public ScoredLine best() {
        return lines.get(0);
    }

    /** What is proven of the position, for the side to move. */
    public Verdict verdict() {
        return best().verdict();
    }

    /** For the side to move; empty in a game that is not decided by counting. */
    public Optional<Margin> margin() {
        return best().margin();
    }

    /** A side's expected score, from 0 to 1. */
    public double winChance(Side side) {
        return side == position.sideToMove() ? best().winChance() : 1 - best().winChance();
    }
}
