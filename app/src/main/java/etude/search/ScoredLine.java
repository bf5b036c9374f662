package etude.search;

import etude.game.Margin;
import etude.game.Move;
import etude.game.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * A legal line of play, which holds at least the whole of its first turn. All figures are for the side to move.
 *
 * @param score the pruned search's estimate, on the scale of {@link Score}; never a proof
 * @param verdict what is proven of playing this line's first turn
 * @param margin empty in a game that is not decided by counting
 */
public record ScoredLine(List<Move> moves, int score, Verdict verdict, Optional<Margin> margin) {
    public ScoredLine {
        moves = List.copyOf(moves);
    }

    /** A line with no margin. */
    public ScoredLine(List<Move> moves, int score, Verdict verdict) {
        this(moves, score, verdict, Optional.empty());
    }

    public ScoredLine withMargin(Margin changed) {
        return new ScoredLine(moves, score, verdict, Optional.of(changed));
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
