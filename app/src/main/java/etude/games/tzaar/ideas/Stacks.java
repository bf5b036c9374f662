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
import etude.idea.Sentence;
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

    /** With more captures than this, a side is not yet short of them. */
    static final int FEW_CAPTURES = 6;

    static Stacks of(Position position, Side side) {
        return new Stacks((TzaarPosition) position, side);
    }

    Stacks enemy() {
        return new Stacks(position, side.opponent());
    }

    String name() {
        return Tzaar.GAME.sideName(side);
    }

    /** "White's Tzarra on F6". Only for the board on show. */
    Sentence stackOn(Cell point) {
        return TzaarWords.stackOn(position, point);
    }

    Piece at(Cell point) {
        return Objects.requireNonNull(position.pieceAt(point));
    }

    boolean holds(Cell point) {
        Piece stack = position.pieceAt(point);
        return stack != null && stack.side() == side;
    }

    /** Of two or more. */
    boolean holdsAStack(Cell point) {
        return holds(point) && at(point).height() > 1;
    }

    List<Cell> where(Predicate<Piece> wanted) {
        return Points.ALL.stream()
                .filter(point -> holds(point) && wanted.test(at(point)))
                .toList();
    }

    List<Cell> topped(PieceType type) {
        return where(stack -> stack.kind() == type.letter());
    }

    int count(PieceType type) {
        return position.tops(side, type);
    }

    int tallest() {
        return where(stack -> true).stream()
                .mapToInt(point -> at(point).height())
                .max()
                .orElse(0);
    }

    int tallest(PieceType type) {
        return topped(type).stream().mapToInt(point -> at(point).height()).max().orElse(0);
    }

    /** Its tallest stack, if that is tall and has no equal. */
    Optional<Cell> tower() {
        return tallest() >= TALL && towers().size() == 1 ? Optional.of(towers().get(0)) : Optional.empty();
    }

    /** Whether it could have a stack of that height after one turn. */
    boolean canBuild(int height) {
        return enemy().afterOneCapture()
                .map(Stacks::enemy)
                .anyMatch(next -> next.where(stack -> 2 * stack.height() >= height).stream()
                        .anyMatch(tall -> next.position.seenFrom(tall).stream()
                                .map(next::at)
                                .anyMatch(other -> other.side() == side
                                        && other.height() + next.at(tall).height() >= height)));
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
        return position.seenFrom(point).stream().filter(other -> at(other).side() != side);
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
        return !attackersOf(point).isEmpty() || threatTo(point).isPresent();
    }

    /** A way for the enemy to take it if it were to move: at once if it can, and by its tallest stack that can. */
    Optional<Capture> threatTo(Cell point) {
        return enemyToMove()
                .flatMap(start -> captureOf(Line.at(start), point)
                        .or(() -> start.legalMoves().stream()
                                .flatMap(move -> captureOf(Line.at(start).then(move), point).stream())
                                .max(Comparator.comparingInt(
                                        capture -> capture.slide().stack().height()))));
    }

    private Optional<Capture> captureOf(Line begun, Cell point) {
        Stacks now = Stacks.of(begun.end(), side);
        return (begun.endsTurn() && !begun.isEmpty())
                ? Optional.empty()
                : now.attackersOf(point).stream()
                        .max(Comparator.comparingInt(from -> now.at(from).height()))
                        .map(from -> begun.then(begun.end().parseMove(from.name() + point.name())))
                        .flatMap(turn -> Capture.allIn(turn).reduce((first, second) -> second));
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

    /** Whether a type tops only one stack, of two or more, and that is attacked. */
    boolean isOneAttackedStack(PieceType type) {
        return count(type) == 1 && attackedStacks().containsAll(topped(type));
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
        return enemyToMove().stream()
                .flatMap(start -> start.legalMoves().stream().map(move -> Stacks.of(start.play(move), side)));
    }

    private Optional<Position> enemyToMove() {
        return position.isOver() || position.sideToMove() == side ? Threat.position(position) : Optional.of(position);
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

    /** Whether the type is scarce, or is not plentiful and no other is fewer. */
    boolean isWorthHunting(PieceType type) {
        return count(type) <= SCARCE
                || (count(type) <= Ledger.COUNTED
                        && PieceType.ALL.stream().allMatch(other -> count(other) >= count(type) || isSheltered(other)));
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
