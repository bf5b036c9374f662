package etude.games.tzaar.ideas;

import etude.analysis.Threat;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One side's stacks in a position, whoever is to move. */
record Stacks(TzaarPosition position, Side side) {
    /** The least height of a tower. */
    static final int TALL = 3;

    /** How near to losing a side is with so many single pieces of a type. Nobody counts beyond the last. */
    private static final double[] DANGER = {24, 14, 8.5, 5, 2.7, 1.3, 0.5, 0};

    /** What is left of that danger if one tops a stack that is taller than the enemy's tallest, as tall, or lower. */
    private static final double[] SHELTER = {0.12, 0.25, 0.45, 0.7};

    /** From this danger on, a type is weak. */
    private static final double WEAK = 4;

    /** With more of a type, a side can spare one. */
    static final int SCARCE = 4;

    static Stacks of(Position position, Side side) {
        return new Stacks((TzaarPosition) position, side);
    }

    Stacks enemy() {
        return new Stacks(position, side.opponent());
    }

    String name() {
        return Tzaar.GAME.sideName(side);
    }

    Piece at(Cell point) {
        return Objects.requireNonNull(position.pieceAt(point));
    }

    List<Cell> where(Predicate<Piece> wanted) {
        return Points.ALL.stream()
                .filter(point -> {
                    Piece stack = position.pieceAt(point);
                    return stack != null && stack.side() == side && wanted.test(stack);
                })
                .toList();
    }

    List<Cell> topped(PieceType type) {
        return where(stack -> stack.kind() == type.letter());
    }

    int count(PieceType type) {
        return position.tops(side, type);
    }

    /** The greatest first. */
    List<Integer> heights() {
        return where(stack -> true).stream()
                .map(point -> at(point).height())
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    int tallest() {
        return heights().stream().findFirst().orElse(0);
    }

    int tallest(PieceType type) {
        return topped(type).stream().mapToInt(point -> at(point).height()).max().orElse(0);
    }

    /** The greatest height that it could have after one turn. */
    int tallestNextTurn() {
        return enemy().afterOneCapture()
                .mapToInt(left -> left.enemy().tallestStacking())
                .reduce(tallest(), Math::max);
    }

    private int tallestStacking() {
        List<Cell> all = where(stack -> true);
        return all.stream()
                .flatMapToInt(from -> all.stream()
                        .filter(to -> position.sees(from, to))
                        .mapToInt(to -> at(from).height() + at(to).height()))
                .max()
                .orElse(0);
    }

    /** Its tallest stacks. */
    List<Cell> towers() {
        int height = tallest();
        return where(stack -> stack.height() == height);
    }

    /** The enemy stacks that one of its stacks could capture. */
    List<Cell> targetsOf(Cell point) {
        return enemiesSeenFrom(point)
                .filter(target -> at(target).height() <= at(point).height())
                .toList();
    }

    /** The enemy stacks that could capture one of its stacks. */
    List<Cell> attackersOf(Cell point) {
        return enemiesSeenFrom(point)
                .filter(attacker -> at(attacker).height() >= at(point).height())
                .toList();
    }

    private Stream<Cell> enemiesSeenFrom(Cell point) {
        return Points.ALL.stream()
                .filter(other -> position.sees(point, other) && at(other).side() != side);
    }

    /** Those of two or more that the enemy could capture. */
    List<Cell> attackedStacks() {
        return where(stack -> stack.height() > 1).stream()
                .filter(point -> !attackersOf(point).isEmpty())
                .toList();
    }

    /** Those of a type that the enemy could capture. */
    List<Cell> attacked(PieceType type) {
        return topped(type).stream()
                .filter(point -> !attackersOf(point).isEmpty())
                .toList();
    }

    /** How many it could begin a turn with. */
    int captures() {
        return where(stack -> true).stream()
                .mapToInt(point -> targetsOf(point).size())
                .sum();
    }

    /** Whether the enemy could take one of its stacks with either action of a turn. */
    boolean isInReach(Cell point) {
        return !attackersOf(point).isEmpty()
                || afterOneCapture().anyMatch(left -> !left.attackersOf(point).isEmpty());
    }

    /** Whether a stack that is not attacked can be taken only by an enemy stack that could then be taken in turn. */
    boolean isGuarded(Cell point) {
        return attackersOf(point).isEmpty()
                && afterOneCapture()
                        .flatMap(left -> left.position.legalMoves().stream()
                                .filter(move -> point.equals(move.to()))
                                .map(move -> Stacks.of(left.position.play(move), side.opponent())))
                        .allMatch(taker ->
                                !taker.position.isOver() && taker.at(point).height() > 1 && taker.isInReach(point));
    }

    /** Whether the side, which is to move, has a turn that wins or leaves all these stacks out of reach. */
    boolean canSave(List<Cell> points) {
        return Line.turnsFrom(position).stream()
                .anyMatch(turn -> turn.end().isOver()
                        ? turn.endsInWin()
                        : points.stream()
                                .flatMap(point -> StackPaths.followCovered(turn, point).stream())
                                .noneMatch(Stacks.of(turn.end(), side)::isInReach));
    }

    /** The types whose last stacks the enemy could take in one turn. */
    List<PieceType> threatenedTypes() {
        return PieceType.ALL.stream()
                .filter(type -> count(type) <= 2)
                .filter(type -> afterOneCapture()
                        .anyMatch(left -> left.count(type) == 0
                                || (left.count(type) == 1
                                        && !left.position.isOver()
                                        && !left.attackersOf(left.topped(type).get(0))
                                                .isEmpty())))
                .toList();
    }

    /** What each first action of the enemy's would leave. */
    private Stream<Stacks> afterOneCapture() {
        Optional<Position> theirs = position.sideToMove() == side ? Threat.position(position) : Optional.of(position);
        return theirs.stream()
                .flatMap(start -> start.legalMoves().stream().map(move -> Stacks.of(start.play(move), side)));
    }

    /** How near the side is to losing on a type: the fewer and the lower its stacks, the nearer. */
    double danger(PieceType type) {
        return dangerWith(type, count(type));
    }

    /** What it would be with another number of such stacks. */
    double dangerWith(PieceType type, int count) {
        int height = tallest(type);
        int shortfall = enemy().tallest() + 1 - height;
        double exposed = height < 2 ? 1 : SHELTER[Math.max(0, Math.min(SHELTER.length - 1, shortfall))];
        return DANGER[Math.min(DANGER.length - 1, count)] * exposed;
    }

    /** Whether one of the type tops a stack that is taller than any of the enemy's. */
    boolean isSheltered(PieceType type) {
        return tallest(type) > enemy().tallest();
    }

    /** Whether so few of a type are left, and none sheltered, that each one counts. */
    boolean isScarce(PieceType type) {
        return count(type) <= SCARCE && !isSheltered(type);
    }

    boolean isWeak(PieceType type) {
        return danger(type) >= WEAK;
    }

    PieceType weakest() {
        return Collections.max(PieceType.ALL, Comparator.comparingDouble(this::danger));
    }
}
