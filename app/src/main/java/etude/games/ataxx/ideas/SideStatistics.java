package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.idea.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** What one side has and risks in a position, whoever is to move. */
final class SideStatistics {
    static final Measure PIECES = measure("pieces", true, side -> side.own.size());
    static final Measure EXPOSED = measure("exposed", false, SideStatistics::exposed);
    static final Measure SAFE = measure("safe", true, side -> side.safePieces().size());
    static final Measure CLONES = measure("clones", true, side -> side.clones().size());
    static final Measure TARGETS = measure("reach", true, side -> side.targets().size());
    static final Measure SPARE =
            measure("spare", true, side -> side.spareClones().size());

    /** With more empty squares, nobody is short of clones. */
    private static final int ENDING = 12;

    private final List<Cell> own = new ArrayList<>();
    private final List<Cell> enemy = new ArrayList<>();
    private final List<Cell> empty = new ArrayList<>();

    SideStatistics(Position position, Side side) {
        Setup setup = position.setup();
        for (Cell cell : setup.cells()) {
            Piece piece = setup.pieces().get(cell);
            if (piece == null) {
                empty.add(cell);
            } else if (piece.side() != null) {
                (piece.side() == side ? own : enemy).add(cell);
            }
        }
    }

    static Measure measure(String id, boolean moreIsGood, ToIntFunction<SideStatistics> count) {
        return new Measure(id, moreIsGood, (position, side) -> count.applyAsInt(new SideStatistics(position, side)));
    }

    /** 1 if the square is the side's. */
    static Measure holding(Cell square) {
        return measure("square", true, side -> side.own.contains(square) ? 1 : 0);
    }

    List<Cell> pieces() {
        return own;
    }

    List<Cell> emptySquares() {
        return empty;
    }

    boolean isEnding() {
        return empty.size() <= ENDING;
    }

    /** Its pieces that an enemy move to the square would turn. */
    List<Cell> piecesBeside(Cell square) {
        return within(1, square, own);
    }

    /** The enemy pieces that could clone or jump to the square. */
    List<Cell> attackersOf(Cell square) {
        return within(2, square, enemy);
    }

    /** The other empty squares that touch the square. */
    List<Cell> emptyBeside(Cell square) {
        return within(1, square, empty);
    }

    /** Its pieces with no empty square beside them, which no move can turn. */
    List<Cell> safePieces() {
        return own.stream().filter(cell -> emptyBeside(cell).isEmpty()).toList();
    }

    /** The empty squares next to its pieces. */
    List<Cell> clones() {
        return empty.stream().filter(cell -> !piecesBeside(cell).isEmpty()).toList();
    }

    /** The empty squares that it can clone or jump to. */
    List<Cell> targets() {
        return empty.stream().filter(cell -> !within(2, cell, own).isEmpty()).toList();
    }

    /** The clones that can wait, since no enemy piece can move there. */
    List<Cell> spareClones() {
        return clones().stream().filter(cell -> attackersOf(cell).isEmpty()).toList();
    }

    /** How many of its pieces the enemy could turn on the square: none if that is taken or out of reach. */
    int exposedAt(Cell square) {
        return empty.contains(square) && !attackersOf(square).isEmpty()
                ? piecesBeside(square).size()
                : 0;
    }

    /** The most pieces that one enemy move could turn. */
    int exposed() {
        return empty.stream().mapToInt(this::exposedAt).max().orElse(0);
    }

    private static List<Cell> within(int distance, Cell centre, List<Cell> cells) {
        return cells.stream()
                .filter(cell -> !cell.equals(centre) && Grid.distance(centre, cell) <= distance)
                .toList();
    }
}
