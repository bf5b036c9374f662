package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.idea.ComparedLine;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One turn of a line, and what it does. A pass, or a turn that the line lacks, lands nowhere and turns nothing. */
record AtaxxMove(Position start, @Nullable Move move) {
    /** Turns count from 1. */
    static AtaxxMove of(ComparedLine line, int turn) {
        return line.hasTurn(turn)
                ? of(line.turn(turn), 1)
                : new AtaxxMove(line.whole().end(), null);
    }

    static AtaxxMove of(Line line, int turn) {
        return new AtaxxMove(
                line.firstTurns(turn - 1).end(),
                turn <= line.moves().size() ? line.moves().get(turn - 1) : null);
    }

    boolean lands() {
        return move != null && !move.isPass();
    }

    boolean landsOn(Cell square) {
        return lands() && target().equals(square);
    }

    boolean landsWith(AtaxxMove other) {
        return other.lands() && landsOn(other.target());
    }

    /** Whether it lands on the square that the other move jumped from. */
    boolean landsBehind(AtaxxMove other) {
        return other.isJump() && landsOn(other.origin());
    }

    boolean leavesWith(AtaxxMove other) {
        return isJump() && other.isJump() && origin().equals(other.origin());
    }

    boolean isJump() {
        return move != null && move.from() != null;
    }

    boolean isClone() {
        return lands() && !isJump();
    }

    /** Whether it jumps to a square that its side could clone to. */
    boolean skipsAClone() {
        return isJump() && ownBefore().clones().contains(target());
    }

    Cell target() {
        return Objects.requireNonNull(Objects.requireNonNull(move).to());
    }

    Cell origin() {
        return Objects.requireNonNull(Objects.requireNonNull(move).from());
    }

    List<Cell> turned() {
        return lands() ? enemyBefore().piecesBeside(target()) : List.of();
    }

    /** The square that it lands on, and those that it turns. */
    List<Cell> won() {
        return lands() ? Stream.concat(Stream.of(target()), turned().stream()).toList() : List.of();
    }

    List<Cell> turnedOnTheEdge() {
        return turned().stream().filter(cell -> Corner.isOnEdge(start, cell)).toList();
    }

    int turns() {
        return lands() ? ((AtaxxPosition) start).turnedAt(target()) : 0;
    }

    /** What it adds to its side's lead. */
    int gain() {
        return 2 * turns() + (isClone() ? 1 : 0);
    }

    /** How many pieces the enemy could turn on the square that it leaves. */
    int opens() {
        return isJump() ? ownAfter().exposedAt(origin()) : 0;
    }

    /** Whether no empty square touches the one that it lands on. */
    boolean fillsARegion() {
        return lands() && ownBefore().emptyBeside(target()).isEmpty();
    }

    /** Whether it turns a whole group: no enemy piece touches what it has won. */
    boolean clearsAGroup() {
        SideStatistics enemy = enemyAfter();
        return turns() > 0
                && won().stream().allMatch(cell -> enemy.piecesBeside(cell).isEmpty());
    }

    /** Its side's pieces that have an empty square beside them no longer. */
    List<Cell> madeSafe() {
        return without(ownAfter().safePieces(), ownBefore().safePieces());
    }

    /** Its side's safe pieces that its jump leaves beside an empty square. */
    List<Cell> madeUnsafe() {
        return isJump()
                ? without(without(ownBefore().safePieces(), ownAfter().safePieces()), List.of(origin()))
                : List.of();
    }

    /** How many more safe pieces its side has afterwards. */
    int safety() {
        return ownAfter().safePieces().size() - ownBefore().safePieces().size();
    }

    /** The empty squares that the enemy could reach before it, and cannot after. */
    List<Cell> cutOff() {
        return without(enemyBefore().targets(), enemyAfter().targets()).stream()
                .filter(square -> !landsOn(square))
                .toList();
    }

    /** How many pieces it turns in answer to the move before: at its square, or on the one that it left. */
    int answerTo(AtaxxMove before) {
        return landsBehind(before) || !retaken(before).isEmpty() ? turns() : 0;
    }

    /** The squares that it brings within its side's reach. */
    List<Cell> newlyReached() {
        return without(ownAfter().targets(), ownBefore().targets());
    }

    /** The squares from which the enemy could turn the piece that has landed. */
    List<Cell> hitFrom() {
        SideStatistics after = ownAfter();
        return after.emptyBeside(target()).stream()
                .filter(cell -> after.exposedAt(cell) > 0)
                .toList();
    }

    /** The most that the enemy could turn by hitting back: beside the piece that has landed, or behind it. */
    int openTo() {
        return Math.max(
                opens(),
                hitFrom().stream().mapToInt(ownAfter()::exposedAt).max().orElse(0));
    }

    /** Those of the pieces that the move before has won which this one turns. */
    List<Cell> retaken(AtaxxMove before) {
        return turned().stream().filter(before.won()::contains).toList();
    }

    /** Whether it takes back all of a capture. */
    boolean undoes(AtaxxMove before) {
        return before.turns() > 0 && turned().containsAll(before.won());
    }

    boolean hitsBack(AtaxxMove before) {
        return turns() >= AtaxxIdea.HOLE - 1
                && (landsBehind(before) || retaken(before).size() >= 2);
    }

    static List<Cell> without(List<Cell> cells, List<Cell> others) {
        return cells.stream().filter(cell -> !others.contains(cell)).toList();
    }

    /** All the legal moves of its position, itself included. */
    Stream<AtaxxMove> choices() {
        return start.legalMoves().stream().map(other -> new AtaxxMove(start, other));
    }

    Stream<AtaxxMove> replies() {
        return new AtaxxMove(end(), null).choices();
    }

    int mostTurnedInReply() {
        return ownAfter().exposed();
    }

    /** The most pieces that any of the choices turns. */
    int mostTurned() {
        return enemyBefore().exposed();
    }

    SideStatistics ownBefore() {
        return new SideStatistics(start, start.sideToMove());
    }

    SideStatistics enemyBefore() {
        return new SideStatistics(start, start.sideToMove().opponent());
    }

    SideStatistics ownAfter() {
        return new SideStatistics(end(), start.sideToMove());
    }

    SideStatistics enemyAfter() {
        return new SideStatistics(end(), start.sideToMove().opponent());
    }

    private Position end() {
        return move == null ? start : start.play(move);
    }
}
