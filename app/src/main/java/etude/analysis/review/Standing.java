package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.Analysis;
import etude.study.Evaluation;
import etude.study.MovePath;

/** How the game stood between two turns. */
public record Standing(MovePath path, Position position, Evaluation evaluation) {
    static Standing of(MovePath path, Analysis found) {
        double chance = found.winChance(Side.FIRST);
        Evaluation evaluation = new Evaluation(chance, found.verdict(), found.depth());
        return new Standing(path, found.position(), found.verdict().isProven() ? evaluation : estimate(evaluation));
    }

    /** The same chance with nothing proven. It is in whole points, so that a judgement agrees with the figures shown. */
    static Evaluation estimate(Evaluation evaluation) {
        return new Evaluation(
                ScoreText.points(evaluation.firstSideChance()) / 100.0, Verdict.UNKNOWN, evaluation.depth());
    }

    public double chance(Side side) {
        return side == Side.FIRST ? evaluation.firstSideChance() : 1 - evaluation.firstSideChance();
    }

    /** Whether that is proven. */
    public boolean isWonBy(Side side) {
        return evaluation.verdict().kind() == (side == position.sideToMove() ? Verdict.Kind.WIN : Verdict.Kind.LOSS);
    }

    /** Such as "White 62%" or "Black wins in 2". */
    public String describe() {
        return ScoreText.of(position, evaluation.verdict(), evaluation.firstSideChance());
    }

    /** The points of win chance, from 0 to 100, that the side to move here has lost by then. */
    double pointsLostTo(Standing later) {
        Side mover = position.sideToMove();
        return 100 * Math.max(0, chance(mover) - later.chance(mover));
    }
}
