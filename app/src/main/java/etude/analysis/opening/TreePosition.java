package etude.analysis.opening;

import etude.analysis.ScoreText;
import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.study.Evaluation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A position of a tree that is being grown. It stands for all its images, by whichever order of moves they are reached. */
final class TreePosition {
    private static final int STEPS = 1000;

    /** The price of a turn decides how soon its line is searched. Even the best has one, so that no line goes on for ever. */
    private static final double PRICE_OF_BEST = 0.3;

    private static final double PRICE_OF_OTHER = 1;
    private static final double PRICE_A_POINT_LOST = 0.4;
    private static final double PRICE_A_POINT_FROM_EVEN = 0.02;

    record Turn(Line line, TreePosition next) {}

    final Position position;

    /** The chapter's own are among them, and have no value until they are searched. */
    final List<Turn> turns = new ArrayList<>();

    /** How long it was searched; 0 if its value is only that of the line that leads here. */
    int nodes;

    int depth;

    /** Whether the chapter had its search already, so that its turns have their place there. */
    boolean stored;

    private double firstSideChance = Double.NaN;

    TreePosition(Position position) {
        this.position = position;
        position.outcome()
                .ifPresent(outcome ->
                        firstSideChance = outcome.winner() == null ? 0.5 : outcome.winner() == Side.FIRST ? 1 : 0);
    }

    boolean isValued() {
        return !Double.isNaN(firstSideChance);
    }

    double chance(Side side) {
        return side == Side.FIRST ? firstSideChance : 1 - firstSideChance;
    }

    /** Takes an estimate, unless it has a value. */
    void estimate(Side side, double chance) {
        if (!isValued()) {
            set(side, chance);
        }
    }

    private void set(Side side, double chance) {
        long steps = Math.round(STEPS * (side == Side.FIRST ? chance : 1 - chance));
        firstSideChance = Math.max(1, Math.min(STEPS - 1, steps)) / (double) STEPS;
    }

    /** Adds a turn, unless another one leads to the same position. */
    void add(Turn turn) {
        if (turns.stream().noneMatch(other -> other.next.equals(turn.next))) {
            turns.add(turn);
        }
    }

    /** Takes the value of its best turn, and says whether that is a change. */
    boolean backUp() {
        double before = firstSideChance;
        Side mover = position.sideToMove();
        ranked().stream().findFirst().ifPresent(best -> set(mover, best.next.chance(mover)));
        return Double.compare(before, firstSideChance) != 0;
    }

    /** The turns that have a value, the best first; none until it is searched. */
    List<Turn> ranked() {
        return turns.stream()
                .filter(turn -> nodes > 0 && turn.next.isValued())
                .sorted(Comparator.comparingDouble(turn -> -turn.next.chance(position.sideToMove())))
                .toList();
    }

    /** Judged in whole points, so that it agrees with the figures shown. */
    static Optional<ErrorSeverity> severity(double before, double after) {
        return ErrorSeverity.ofLoss((double) (ScoreText.points(before) - ScoreText.points(after)));
    }

    Optional<ErrorSeverity> severity(Turn turn) {
        return severity(chance(position.sideToMove()), turn.next.chance(position.sideToMove()));
    }

    /** The less a turn loses and the closer it leaves the game, the lower its price. */
    double price(Turn turn, boolean best) {
        double after = turn.next.chance(position.sideToMove());
        return (best ? PRICE_OF_BEST : PRICE_OF_OTHER)
                + PRICE_A_POINT_LOST * 100 * Math.max(0, chance(position.sideToMove()) - after)
                + PRICE_A_POINT_FROM_EVEN * 100 * Math.abs(after - 0.5);
    }

    /** Only the end of the game is a verdict. */
    Evaluation evaluation() {
        double own = chance(position.sideToMove());
        Verdict ended = own == 1 ? Verdict.win(0, true) : own == 0 ? Verdict.loss(0, true) : Verdict.DRAW;
        return new Evaluation(firstSideChance, position.isOver() ? ended : Verdict.UNKNOWN, depth);
    }
}
