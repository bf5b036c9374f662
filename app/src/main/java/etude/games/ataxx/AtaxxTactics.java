package etude.games.ataxx;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.ideas.AtaxxIdeas;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.idea.IdeaCatalogue;
import etude.puzzle.Tactics;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Where Ataxx puzzles are to be found. */
final class AtaxxTactics implements Tactics {

    /** Files and ranks. */
    private static final int[][] OTHER_SIZES = {{5, 5}, {6, 6}, {6, 5}, {7, 5}, {8, 8}, {8, 6}};

    private static final int MOST_OBSTACLE_PAIRS = 3;
    private static final int MIDDLEGAME_EMPTY = 15;
    private static final int MIDDLEGAME_PIECES = 6;

    @Override
    public IdeaCatalogue ideas() {
        return AtaxxIdeas.CATALOGUE;
    }

    /** The open board, an arcade layout, or another size with a few obstacles. */
    @Override
    public Position variedStart(Random random) {
        AtaxxSetup setup = switch (random.nextInt(10)) {
            case 0, 1, 2, 3, 4 -> ArcadeLayouts.ALL.get(0);
            case 5, 6, 7, 8 -> ArcadeLayouts.ALL.get(random.nextInt(ArcadeLayouts.ALL.size()));
            default -> otherSize(random);
        };
        return setup.toPosition(Set.of());
    }

    @Override
    public boolean isMiddlegame(Position position) {
        return emptySquares(position) >= MIDDLEGAME_EMPTY
                && Math.min(count(position, Side.FIRST), count(position, Side.SECOND)) >= MIDDLEGAME_PIECES;
    }

    /** Near a full board the search finds the wins, so only a wipe-out counts. */
    @Override
    public boolean isInDanger(Position position, Side side) {
        return count(position, side) < MIDDLEGAME_PIECES;
    }

    /** A side that is losing jumps, and leaves the filling of the board to the other. */
    @Override
    public boolean mayEndSoon(Position position) {
        return emptySquares(position) <= longestClearWin()
                || isInDanger(position, Side.FIRST)
                || isInDanger(position, Side.SECOND);
    }

    /** What the move adds to the mover's lead. */
    @Override
    public int temptation(Position position, Move move) {
        Cell target = move.to();
        return target == null ? 0 : 2 * ((AtaxxPosition) position).turnedAt(target) + (move.from() == null ? 1 : 0);
    }

    /** The clone that turns the most is anyone's first thought. Why a jump beats the clone to its square takes a proof to show. */
    @Override
    public boolean isPlain(Line key, Goal goal) {
        Move move = key.moves().get(0);
        List<Move> clones = key.start().legalMoves().stream()
                .filter(other -> other.from() == null && !other.isPass())
                .toList();
        if (move.from() != null) {
            return goal == Goal.BEST && clones.stream().anyMatch(clone -> Objects.equals(clone.to(), move.to()));
        }
        int gain = temptation(key.start(), move);
        return gain > 1 && clones.stream().allMatch(other -> temptation(key.start(), other) <= gain);
    }

    /** Go to the most enclosed square, by a clone if there is one. */
    @Override
    public List<Move> ruleOfThumb(Position position) {
        Setup setup = position.setup();
        List<Cell> empty = setup.cells().stream()
                .filter(cell -> !setup.pieces().containsKey(cell))
                .toList();
        TreeMap<Long, List<Move>> byOpenness = new TreeMap<>();
        for (Move move : position.legalMoves()) {
            Cell target = move.to();
            if (target != null) {
                long open = empty.stream()
                        .filter(cell -> Math.abs(cell.column() - target.column()) <= 1
                                && Math.abs(cell.row() - target.row()) <= 1)
                        .count();
                byOpenness
                        .computeIfAbsent(2 * open + (move.from() == null ? 0 : 1), unused -> new ArrayList<>())
                        .add(move);
            }
        }
        return byOpenness.isEmpty() ? List.of() : byOpenness.firstEntry().getValue();
    }

    private static AtaxxSetup otherSize(Random random) {
        int[] size = OTHER_SIZES[random.nextInt(OTHER_SIZES.length)];
        AtaxxSetup setup = AtaxxSetup.corners(size[0], size[1]);
        Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
        for (int pairs = random.nextInt(MOST_OBSTACLE_PAIRS + 1); pairs > 0; pairs--) {
            Cell cell = new Cell(random.nextInt(setup.files()), random.nextInt(setup.ranks()));
            pieces.putIfAbsent(cell, Ataxx.OBSTACLE);
            pieces.putIfAbsent(new Cell(setup.files() - 1 - cell.column(), cell.row()), Ataxx.OBSTACLE);
        }
        return setup.withPieces(pieces);
    }

    private static int emptySquares(Position position) {
        Setup setup = position.setup();
        return setup.cells().size() - setup.pieces().size();
    }

    private static int count(Position position, Side side) {
        return ((AtaxxPosition) position).count(side);
    }
}
