package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Margin;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.study.Evaluation;
import etude.study.MovePath;
import java.util.List;
import java.util.Optional;

/** How the game stood between two turns. */
public record ReviewedPosition(MovePath path, Position position, Evaluation evaluation) {
    /**
     * @param value of the position, as the turn before it was judged
     * @param best what the next turn is set against
     */
    static ReviewedPosition of(MovePath path, ValuedLine value, ValuedLine best, int depth) {
        List<String> moves = best.line().moves().stream().map(Move::text).toList();
        Evaluation evaluation = new Evaluation(kept(value), value.verdict(), depth, value.margin(), moves, 0);
        boolean apart = !value.verdict().isProven() && Double.compare(kept(best), kept(value)) != 0;
        return new ReviewedPosition(
                path, value.line().start(), apart ? evaluation.withBestChance(kept(best)) : evaluation);
    }

    /** The first side's chance. An estimate is kept in whole points, so that a judgement agrees with the figures shown. */
    private static double kept(ValuedLine value) {
        double chance = value.line().mover() == Side.FIRST ? value.chance() : 1 - value.chance();
        return value.verdict().isProven() ? chance : ScoreText.points(chance) / 100.0;
    }

    public double chance(Side side) {
        return side == Side.FIRST ? evaluation.firstSideChance() : 1 - evaluation.firstSideChance();
    }

    /** With the {@linkplain #best solver's line}, which a check has searched a turn further than the position. */
    double bestChance(Side side) {
        double first = evaluation.bestChance().orElse(evaluation.firstSideChance());
        return side == Side.FIRST ? first : 1 - first;
    }

    public Verdict verdict(Side side) {
        return side == position.sideToMove()
                ? evaluation.verdict()
                : evaluation.verdict().opposite();
    }

    /** Empty in a game that is not decided by counting, and in a review that stored none. */
    public Optional<Margin> margin(Side side) {
        return evaluation.margin().map(margin -> side == position.sideToMove() ? margin : margin.opposite());
    }

    /** Whether that is proven. */
    public boolean isWonBy(Side side) {
        return verdict(side).kind() == Verdict.Kind.WIN;
    }

    /** The solver's line from here, with the position's verdict; empty if the review stored none, or one that cannot be played. */
    public Optional<ValuedLine> best() {
        Line line = Line.at(position);
        try {
            for (String move : evaluation.best()) {
                line = line.then(line.end().parseMove(move));
            }
        } catch (NotationException edited) {
            return Optional.empty();
        }
        return position.isOver() || (!line.isEmpty() && line.firstTurn().endsTurn())
                ? Optional.of(new ValuedLine(line, bestChance(line.mover()), evaluation.verdict(), evaluation.margin()))
                : Optional.empty();
    }

    /** Such as "White 62%" or "Black wins in 2". */
    public String describe() {
        return ScoreText.of(position, evaluation.verdict(), evaluation.firstSideChance());
    }
}
