package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import java.util.List;
import java.util.Optional;

/** One whole turn of a reviewed game. */
public record ReviewedTurn(ReviewedPosition before, ReviewedPosition after) {
    /** A turn that loses this many points is half accurate. */
    private static final double HALVING_POINTS = 15;

    public Side mover() {
        return before.position().sideToMove();
    }

    public List<Move> moves() {
        return after.path().moves().subList(before.path().length(), after.path().length());
    }

    public Line played() {
        return new Line(before.position(), moves());
    }

    /** The mover's chance with the best turn. */
    public double chanceBefore() {
        return before.bestChance(mover());
    }

    public double chanceAfter() {
        return after.chance(mover());
    }

    /** The points of win chance that it lost, from 0 to 100. */
    public double loss() {
        return 100 * Math.max(0, chanceBefore() - chanceAfter());
    }

    public Optional<ErrorSeverity> severity() {
        return ErrorSeverity.of(this);
    }

    /** The mover's chances before and after, such as "72% → 31%" or "won → 55%". */
    public String change() {
        return ScoreText.chance(before.verdict(mover()), chanceBefore()) + " → "
                + ScoreText.chance(after.verdict(mover()), chanceAfter());
    }

    /** From 0 to 100. */
    double accuracy() {
        return 100 * Math.pow(0.5, loss() / HALVING_POINTS);
    }
}
