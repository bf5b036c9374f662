package etude.analysis.selfplay;

import etude.game.Line;
import etude.game.Outcome;
import etude.game.Side;

/** One player's results in some games. */
public record MatchScore(int wins, int draws, int losses) {
    public static final MatchScore NONE = new MatchScore(0, 0, 0);

    /** The normal quantile for 95% confidence. */
    private static final double Z = 1.96;

    /** With one more game, in which the player had this side. One that is not over counts as drawn. */
    public MatchScore plus(Line game, Side side) {
        Side winner = game.end().outcome().map(Outcome::winner).orElse(null);
        return new MatchScore(
                wins + (winner == side ? 1 : 0),
                draws + (winner == null ? 1 : 0),
                losses + (winner == side.opponent() ? 1 : 0));
    }

    /** The opponent's results. */
    public MatchScore reversed() {
        return new MatchScore(losses, draws, wins);
    }

    public int games() {
        return wins + draws + losses;
    }

    /** Points a game, with half a point for a draw. */
    public double score() {
        return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
    }

    /**
     * The low end of Wilson's 95% interval for the score, which unlike the usual one does not shrink to nothing when one
     * side wins every game. Draws only make it wider than it need be.
     */
    public double atLeast() {
        double n = games();
        double spread = Z * Math.sqrt(n * score() * (1 - score()) + Z * Z / 4);
        return Math.max(0, (n * score() + Z * Z / 2 - spread) / (n + Z * Z));
    }

    /** The longer arm of the interval, which is the same for both players. */
    public double error() {
        return Math.max(score() - atLeast(), reversed().score() - reversed().atLeast());
    }

    /** Whether the two scores' intervals have a point in common. */
    public boolean overlaps(MatchScore other) {
        return atLeast() <= 1 - other.reversed().atLeast()
                && other.atLeast() <= 1 - reversed().atLeast();
    }

    /** Whether this score is the higher, by more than chance explains. */
    public boolean isAbove(MatchScore other) {
        return score() - other.score() > errorAgainst(other);
    }

    /** Whether this score is the nearer to a half, by more than chance explains. */
    public boolean isMoreEvenThan(MatchScore other) {
        return Math.abs(other.score() - 0.5) - Math.abs(score() - 0.5) > errorAgainst(other);
    }

    private double errorAgainst(MatchScore other) {
        return Z * Math.sqrt(variance() + other.variance());
    }

    /** With two wins and two losses added, so that a clean sweep has some. */
    private double variance() {
        double padded = games() + 4.0;
        double score = (score() * games() + 2) / padded;
        return score * (1 - score) / padded;
    }
}
