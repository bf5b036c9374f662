package etude.analysis.fairness;

import etude.analysis.selfplay.Results;
import etude.game.Game;
import etude.game.Side;

/**
 * The results of self-play from one position. They measure how a quick solver fares, and prove nothing.
 *
 * @param first the first side's
 * @param distinct how many of the games differ from each other
 */
public record Fairness(Results first, int distinct) {
    public static final Fairness NONE = new Fairness(Results.NONE, 0);

    /** An interval that holds an even share counts as fair once it is this narrow. */
    private static final double NARROW = 0.1;

    public Results of(Side side) {
        return side == Side.FIRST ? first : first.reversed();
    }

    public int games() {
        return first.games();
    }

    public String conclusion(Game game) {
        for (Side side : Side.values()) {
            if (of(side).atLeast() > 0.5) {
                return "Favours " + game.sideName(side);
            }
        }
        return first.error() <= NARROW ? "Even, within the margin" : "Too few games to tell";
    }
}
