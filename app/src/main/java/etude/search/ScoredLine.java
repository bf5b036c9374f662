package etude.search;

import etude.game.Move;
import etude.game.Verdict;
import java.util.List;

/**
 * A legal line of play, which holds at least the whole of its first turn. All figures are for the side to move.
 *
 * @param score the pruned search's estimate, on the scale of {@link Score}; never a proof
 * @param verdict what is proven of playing this line's first turn
 */
public record ScoredLine(List<Move> moves, int score, Verdict verdict) {
    public ScoredLine {
        moves = List.copyOf(moves);
    }

    /** The expected score from 0 to 1. It is exactly 0 or 1 only when proven. */
    public double winChance() {
        return switch (verdict.kind()) {
            case WIN -> 1;
            case LOSS -> 0;
            case DRAW -> 0.5;
            case UNKNOWN -> Score.winChance(score);
        };
    }
}
