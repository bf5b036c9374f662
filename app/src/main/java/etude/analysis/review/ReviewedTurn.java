package etude.analysis.review;

import etude.game.Move;
import etude.game.Side;
import java.util.List;
import java.util.Optional;

/** One whole turn of a reviewed game. */
public record ReviewedTurn(Standing before, Standing after) {
    /** A turn that loses this many points is half accurate. */
    private static final double HALVING_POINTS = 15;

    public Side mover() {
        return before.position().sideToMove();
    }

    public List<Move> moves() {
        return after.path().moves().subList(before.path().length(), after.path().length());
    }

    public Optional<Judgement> judgement() {
        return Judgement.of(before, after);
    }

    /** From 0 to 100. */
    double accuracy() {
        return 100 * Math.pow(0.5, before.pointsLostTo(after) / HALVING_POINTS);
    }
}
