package etude.workspace.compose;

import etude.game.Game;
import etude.game.Side;
import org.jspecify.annotations.Nullable;

/**
 * The results of self-play from one position. They measure how a quick solver fares, and prove nothing.
 *
 * @param distinct how many of the games differ from each other
 */
public record Fairness(int firstWins, int secondWins, int draws, int distinct) {
    public static final Fairness NONE = new Fairness(0, 0, 0, 0);

    /** The normal quantile for 95% confidence. */
    private static final double Z = 1.96;

    /** An interval that holds an even share counts as fair once it is this narrow. */
    private static final double NARROW = 0.1;

    /** With one more game; a null winner is a draw. */
    Fairness with(@Nullable Side winner, boolean isNew) {
        return new Fairness(
                firstWins + (winner == Side.FIRST ? 1 : 0),
                secondWins + (winner == Side.SECOND ? 1 : 0),
                draws + (winner == null ? 1 : 0),
                distinct + (isNew ? 1 : 0));
    }

    public int games() {
        return firstWins + secondWins + draws;
    }

    /** A side's points a game, with half a point for a draw. */
    public double share(Side side) {
        return games() == 0 ? 0.5 : ((side == Side.FIRST ? firstWins : secondWins) + draws / 2.0) / games();
    }

    /**
     * The low end of Wilson's 95% interval for a side's share, which unlike the usual one does not shrink to nothing when
     * one side wins every game. Draws only make it wider than it need be.
     */
    public double atLeast(Side side) {
        double n = games();
        double share = share(side);
        double spread = Z * Math.sqrt(n * share * (1 - share) + Z * Z / 4);
        return Math.max(0, (n * share + Z * Z / 2 - spread) / (n + Z * Z));
    }

    /** The longer arm of the interval, which is the same for both sides. */
    public double margin() {
        return Math.max(share(Side.FIRST) - atLeast(Side.FIRST), share(Side.SECOND) - atLeast(Side.SECOND));
    }

    public String conclusion(Game game) {
        for (Side side : Side.values()) {
            if (atLeast(side) > 0.5) {
                return "Favours " + game.sideName(side);
            }
        }
        return margin() <= NARROW ? "Even, within the margin" : "Too few games to tell";
    }
}
