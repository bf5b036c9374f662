package etude.games.ataxx.rules;

import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.game.Side;
import etude.game.Symmetry;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A draft of an Ataxx position. Any arrangement is a position, though the game may be over in it.
 *
 * @param clock moves since the last clone
 */
public record AtaxxSetup(int files, int ranks, Map<Cell, Piece> pieces, Side sideToMove, int clock, int moveNumber)
        implements Setup {
    public AtaxxSetup {
        if (Math.min(files, ranks) < Ataxx.MIN_SIZE || Math.max(files, ranks) > Ataxx.MAX_SIZE) {
            throw new IllegalArgumentException("no Ataxx board is " + files + " by " + ranks);
        }
        Map<Cell, Piece> onBoard = new HashMap<>(pieces);
        onBoard.keySet().removeIf(cell -> cell.column() >= files || cell.row() >= ranks);
        pieces = Map.copyOf(onBoard);
    }

    /** An open board with a piece in each corner. */
    public static AtaxxSetup corners(int files, int ranks) {
        Map<Cell, Piece> pieces = Map.of(
                new Cell(0, ranks - 1), Ataxx.RED,
                new Cell(files - 1, 0), Ataxx.RED,
                new Cell(0, 0), Ataxx.BLUE,
                new Cell(files - 1, ranks - 1), Ataxx.BLUE);
        return new AtaxxSetup(files, ranks, pieces, Side.FIRST, 0, 1);
    }

    public int count(Piece piece) {
        return (int) pieces.values().stream().filter(piece::equals).count();
    }

    @Override
    public Game game() {
        return Ataxx.GAME;
    }

    @Override
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int square = 0; square < files * ranks; square++) {
            cells.add(new Cell(square % files, square / files));
        }
        return cells;
    }

    @Override
    public AtaxxSetup withPieces(Map<Cell, Piece> changed) {
        return new AtaxxSetup(files, ranks, changed, sideToMove, clock, moveNumber);
    }

    @Override
    public AtaxxSetup withSideToMove(Side side) {
        return new AtaxxSetup(files, ranks, pieces, side, clock, moveNumber);
    }

    @Override
    public List<Symmetry> symmetries() {
        List<Symmetry> all = new ArrayList<>();
        for (int degrees = 0; degrees < 360; degrees += files == ranks ? 90 : 180) {
            all.add(new Symmetry(false, degrees));
            all.add(new Symmetry(true, degrees));
        }
        return all;
    }

    @Override
    public Cell map(Cell cell, Symmetry symmetry) {
        int column = symmetry.mirrored() ? files - 1 - cell.column() : cell.column();
        int row = cell.row();
        return switch (symmetry.degrees()) {
            case 0 -> new Cell(column, row);
            case 90 -> new Cell(row, files - 1 - column);
            case 180 -> new Cell(files - 1 - column, ranks - 1 - row);
            case 270 -> new Cell(ranks - 1 - row, column);
            default -> throw new IllegalArgumentException("not a symmetry of this board: " + symmetry);
        };
    }

    @Override
    public List<SetupProblem> problems() {
        List<SetupProblem> problems = new ArrayList<>();
        AtaxxBoard board = board(Set.of());
        for (Side side : Side.values()) {
            String name = game().sideName(side);
            if (board.count(side.index()) == 0) {
                problems.add(SetupProblem.warning(Messages.get("ataxx.warning.noPieces", name)));
            } else if (!board.canMove(side.index())) {
                problems.add(SetupProblem.warning(Messages.get("ataxx.warning.blocked", name)));
            }
        }
        List<String> unreachable = unreachable().stream().map(Cell::name).toList();
        if (!unreachable.isEmpty() && board.count(0) + board.count(1) > 0) {
            problems.add(
                    SetupProblem.warning(Messages.get("ataxx.warning.unreachable", String.join(", ", unreachable))));
        }
        if (clock >= Ataxx.MOVE_LIMIT) {
            problems.add(SetupProblem.warning(Messages.get("ataxx.warning.moveLimit", Ataxx.MOVE_LIMIT)));
        }
        return problems;
    }

    /** The empty squares that no series of moves can lead to. */
    public List<Cell> unreachable() {
        List<Cell> empty = new ArrayList<>(cells());
        empty.removeAll(pieces.keySet());
        List<Cell> reached = new ArrayList<>(pieces.keySet());
        reached.removeIf(cell -> Ataxx.OBSTACLE.equals(pieces.get(cell)));
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            List<Cell> next =
                    empty.stream().filter(to -> Grid.distance(from, to) <= 2).toList();
            empty.removeAll(next);
            reached.addAll(next);
        }
        return empty;
    }

    @Override
    public Position toPosition(Set<HouseRule> rules) {
        return new AtaxxPosition(board(rules), Set.copyOf(rules), moveNumber);
    }

    private AtaxxBoard board(Set<HouseRule> rules) {
        AtaxxBoard.Squares squares = new AtaxxBoard.Squares(
                Grid.of(files, ranks),
                cellsOf(Ataxx.piece(sideToMove)),
                cellsOf(Ataxx.piece(sideToMove.opponent())),
                cellsOf(Ataxx.OBSTACLE));
        int moveLimit = rules.contains(Ataxx.NO_MOVE_LIMIT) ? Integer.MAX_VALUE : Ataxx.MOVE_LIMIT;
        return new AtaxxBoard(squares, sideToMove.index(), clock, rules.contains(Ataxx.BLOCKED_ENDS), moveLimit);
    }

    private Set<Cell> cellsOf(Piece piece) {
        return pieces.keySet().stream()
                .filter(cell -> piece.equals(pieces.get(cell)))
                .collect(Collectors.toSet());
    }

    @Override
    public String text() {
        return AtaxxNotation.text(AtaxxNotation.diagram(files, ranks, pieces::get, sideToMove), clock, moveNumber);
    }
}
