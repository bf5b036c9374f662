package etude.analysis.opening;

import etude.analysis.ScoreText;
import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.study.Evaluation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position of a tree that is being grown. It stands for all its images, by whichever order of moves they are reached. */
final class TreePosition {
    private static final int STEPS = 1000;

    /** The price of a turn decides how soon its line is searched. Even the best has one, so that no line goes on for ever. */
    private static final double PRICE_OF_BEST = 0.3;

    private static final double PRICE_OF_OTHER = 1;
    private static final double PRICE_A_POINT_LOST = 0.4;
    private static final double PRICE_A_POINT_FROM_EVEN = 0.02;

    record Turn(Line line, TreePosition next) {}

    /** What follows from the values of the position and its turns. A step of growth changes it for few positions. */
    private record Choices(List<Turn> ranked, List<Double> prices, int moves, Optional<TreePosition> unanswered) {}

    final Position position;

    /** The chapter's own are among them, and have no value until they are searched. */
    private final List<Turn> turns = new ArrayList<>();

    /** Those with a turn that leads here. */
    private final List<TreePosition> earlier = new ArrayList<>();

    /** How long it was searched; 0 if its value is only that of the line that leads here. */
    private int nodes;

    private int depth;

    /** Whether the chapter had its search already, so that its turns have their place there. */
    boolean stored;

    private double firstSideChance = Double.NaN;
    private @Nullable Choices choices;
    private boolean backedUp;

    TreePosition(Position position) {
        this.position = position;
        position.outcome()
                .ifPresent(outcome ->
                        firstSideChance = outcome.winner() == null ? 0.5 : outcome.winner() == Side.FIRST ? 1 : 0);
    }

    int nodes() {
        return nodes;
    }

    void setSearch(int searchedNodes, int searchedDepth) {
        nodes = searchedNodes;
        depth = searchedDepth;
        changed();
    }

    private void changed() {
        forgetChoices();
        earlier.forEach(TreePosition::forgetChoices);
    }

    private void forgetChoices() {
        choices = null;
        backedUp = false;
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
        double kept = Math.max(1, Math.min(STEPS - 1, steps)) / (double) STEPS;
        if (Double.compare(kept, firstSideChance) != 0) {
            firstSideChance = kept;
            changed();
        }
    }

    /** Adds a turn, unless another one leads to the same position. */
    void add(Turn turn) {
        if (turns.stream().noneMatch(other -> other.next.equals(turn.next))) {
            turns.add(turn);
            turn.next.earlier.add(this);
            forgetChoices();
        }
    }

    /** Takes the value of its best turn, and says whether that is a change. */
    boolean backUp() {
        if (backedUp) {
            return false;
        }
        double before = firstSideChance;
        Side mover = position.sideToMove();
        ranked().stream().findFirst().ifPresent(best -> set(mover, best.next.chance(mover)));
        backedUp = true;
        return Double.compare(before, firstSideChance) != 0;
    }

    /** The turns that have a value, the best first; none until it is searched. */
    List<Turn> ranked() {
        return choices().ranked;
    }

    /** How many moves a chapter needs for the ranked turns. Turns that begin alike share that move. */
    int moves() {
        return choices().moves;
    }

    /** Where the first turn leads that is an error with no refutation, or one of the chapter's own with no value. */
    Optional<TreePosition> unanswered() {
        return choices().unanswered;
    }

    private Choices choices() {
        if (choices == null) {
            List<Turn> ranked = turns.stream()
                    .filter(turn -> nodes > 0 && turn.next.isValued())
                    .sorted(Comparator.comparingDouble(turn -> -turn.next.chance(position.sideToMove())))
                    .toList();
            List<Double> prices = new ArrayList<>();
            Set<List<Move>> beginnings = new HashSet<>();
            for (Turn turn : ranked) {
                prices.add(price(turn, prices.isEmpty()));
                for (int length = 1; length <= turn.line.moves().size(); length++) {
                    beginnings.add(turn.line.moves().subList(0, length));
                }
            }
            Optional<TreePosition> unanswered =
                    turns.stream().filter(this::isUnanswered).map(Turn::next).findFirst();
            choices = new Choices(ranked, prices, beginnings.size(), unanswered);
        }
        return choices;
    }

    private boolean isUnanswered(Turn turn) {
        return turn.next.nodes == 0
                && !turn.next.position.isOver()
                && (!turn.next.isValued() || severity(turn).isPresent());
    }

    /** Judged in whole points, so that it agrees with the figures shown. */
    static Optional<ErrorSeverity> severity(double before, double after) {
        return ErrorSeverity.ofLoss((double) (ScoreText.points(before) - ScoreText.points(after)));
    }

    Optional<ErrorSeverity> severity(Turn turn) {
        return severity(chance(position.sideToMove()), turn.next.chance(position.sideToMove()));
    }

    /** Of the turn at that place among the {@link #ranked}. */
    double price(int rank) {
        return choices().prices.get(rank);
    }

    /** The less a turn loses and the closer it leaves the game, the lower its price. */
    private double price(Turn turn, boolean best) {
        double after = turn.next.chance(position.sideToMove());
        return (best ? PRICE_OF_BEST : PRICE_OF_OTHER)
                + PRICE_A_POINT_LOST * 100 * Math.max(0, chance(position.sideToMove()) - after)
                + PRICE_A_POINT_FROM_EVEN * 100 * Math.abs(after - 0.5);
    }

    /** For a position whose search has left no turn. */
    void forgetSearch() {
        setSearch(0, depth);
    }

    /** Only the end of the game is a verdict. */
    Evaluation evaluation() {
        double own = chance(position.sideToMove());
        Verdict ended = own == 1 ? Verdict.win(0, true) : own == 0 ? Verdict.loss(0, true) : Verdict.DRAW;
        return new Evaluation(firstSideChance, position.isOver() ? ended : Verdict.UNKNOWN, depth);
    }
}
