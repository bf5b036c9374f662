package etude.games.ataxx.reasons;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.idea.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What one side has and risks in a position, whoever is to move. */
public final class SideStatistics {
    static final Measure PIECES = measure("pieces", true, survey -> survey.own.size());
    static final Measure EXPOSED = measure("exposed", false, SideStatistics::exposed);
    static final Measure SAFE =
            measure("safe", true, survey -> survey.safePieces().size());
    static final Measure CLONES =
            measure("clones", true, survey -> survey.clones().size());
    static final Measure SPARE =
            measure("spare", true, survey -> survey.spareClones().size());

    private final List<Cell> own = new ArrayList<>();
    private final List<Cell> enemy = new ArrayList<>();
    private final List<Cell> empty = new ArrayList<>();

    public SideStatistics(Position position, Side side) {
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

    private static Measure measure(String id, boolean moreIsGood, ToIntFunction<SideStatistics> count) {
        return new Measure(id, moreIsGood, (position, side) -> count.applyAsInt(new SideStatistics(position, side)));
    }

    /** The pieces that a line's first move turns. */
    static List<Cell> turnedBy(Line turn) {
        Cell target = turn.moves().get(0).to();
        return target == null ? List.of() : within(1, target, new SideStatistics(turn.start(), turn.mover()).enemy);
    }

    public int emptySquares() {
        return empty.size();
    }

    /** Its pieces with no empty square beside them, which no move can turn. */
    public List<Cell> safePieces() {
        return own.stream().filter(cell -> within(1, cell, empty).isEmpty()).toList();
    }

    /** The empty squares next to its pieces. */
    public List<Cell> clones() {
        return empty.stream().filter(cell -> !within(1, cell, own).isEmpty()).toList();
    }

    /** The clones that can wait, since no enemy piece can move there. */
    public List<Cell> spareClones() {
        return clones().stream().filter(cell -> !isInReach(cell)).toList();
    }

    /** How many of its pieces an enemy move would turn, for each square that the enemy can move to. */
    public Map<Cell, Integer> holes() {
        return empty.stream()
                .filter(this::isInReach)
                .collect(Collectors.toMap(
                        cell -> cell, cell -> within(1, cell, own).size()));
    }

    /** The most pieces that one enemy move could turn. */
    public int exposed() {
        return holes().values().stream().max(Integer::compare).orElse(0);
    }

    private boolean isInReach(Cell cell) {
        return !within(2, cell, enemy).isEmpty();
    }

    private static List<Cell> within(int distance, Cell centre, List<Cell> cells) {
        return cells.stream()
                .filter(cell -> Grid.distance(centre, cell) <= distance)
                .toList();
    }
}
