package etude.games.ataxx.themes;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.puzzle.PuzzleTheme;
import etude.puzzle.Tactics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The themes of Ataxx puzzles, and the boards that they are mined on. */
public final class AtaxxTactics implements Tactics {
    private static final List<PuzzleTheme> THEMES = List.of(
            new PuzzleTheme("wipe-out", "Wipe-out", AtaxxTactics::wipesOut),
            new PuzzleTheme("sealing-off", "Sealing off", AtaxxTactics::sealsOff),
            new PuzzleTheme("forced-pass", "Forced pass", AtaxxTactics::forcesPass),
            new PuzzleTheme("last-square", "Last square", AtaxxTactics::winsOnLastSquare),
            new PuzzleTheme("jump-over-clone", "Jump over clone", AtaxxTactics::jumpsThoughItCouldClone),
            new PuzzleTheme("quiet-move", "Quiet move", AtaxxTactics::turnsFewerThanItCould));

    /** Files and ranks. */
    private static final int[][] OTHER_SIZES = {{5, 5}, {6, 6}, {6, 5}, {7, 5}, {8, 8}, {8, 6}};

    private static final int MOST_OBSTACLE_PAIRS = 3;
    private static final int MIDDLEGAME_EMPTY = 15;
    private static final int MIDDLEGAME_PIECES = 6;

    @Override
    public List<PuzzleTheme> themes() {
        return THEMES;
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
        Setup setup = position.setup();
        return setup.cells().size() - setup.pieces().size() >= MIDDLEGAME_EMPTY
                && Math.min(count(position, Side.FIRST), count(position, Side.SECOND)) >= MIDDLEGAME_PIECES;
    }

    /** Near a full board the search finds the wins, so only a wipe-out counts. */
    @Override
    public boolean isInDanger(Position position, Side side) {
        return count(position, side) < MIDDLEGAME_PIECES;
    }

    /** What the move adds to the mover's lead. */
    @Override
    public int lure(Position position, Move move) {
        Cell target = move.to();
        return target == null ? 0 : 2 * ((AtaxxPosition) position).turnedAt(target) + (move.from() == null ? 1 : 0);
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

    private static boolean wipesOut(Line solution) {
        return count(solution.end(), solution.mover().opponent()) == 0;
    }

    /** The key takes a square out of the opponent's reach for good, and the hero fills it later. */
    private static boolean sealsOff(Line solution) {
        Side opponent = solution.mover().opponent();
        Set<Cell> sealed = reach(solution.start(), opponent);
        sealed.remove(solution.moves().get(0).to());
        solution.turns().forEach(turn -> sealed.removeAll(reach(turn.end(), opponent)));
        return solution.moves().stream().anyMatch(move -> sealed.contains(move.to()));
    }

    /** The empty squares that a side could move to, were it its turn. */
    private static Set<Cell> reach(Position position, Side side) {
        Set<Cell> reach = new HashSet<>();
        Position turned = position.setup().withSideToMove(side).toPosition(Set.of(Ataxx.NO_MOVE_LIMIT));
        turned.legalMoves().stream().filter(move -> !move.isPass()).forEach(move -> reach.add(move.to()));
        return reach;
    }

    private static boolean forcesPass(Line solution) {
        List<Move> moves = solution.moves();
        for (int i = 1; i < moves.size(); i += 2) {
            if (moves.get(i).isPass()) {
                return true;
            }
        }
        return false;
    }

    /** The hero fills the board, and takes the lead only with that move. */
    private static boolean winsOnLastSquare(Line solution) {
        List<Line> turns = solution.turns();
        Position before = turns.size() == 1
                ? solution.start()
                : turns.get(turns.size() - 2).end();
        Side hero = solution.mover();
        Setup end = solution.end().setup();
        return solution.endsInWin()
                && end.pieces().size() == end.cells().size()
                && before.sideToMove() == hero
                && count(before, hero) <= count(before, hero.opponent());
    }

    private static boolean jumpsThoughItCouldClone(Line solution) {
        return solution.moves().get(0).from() != null
                && solution.start().legalMoves().stream().anyMatch(move -> move.from() == null);
    }

    private static boolean turnsFewerThanItCould(Line solution) {
        Position start = solution.start();
        Side opponent = solution.mover().opponent();
        int left = count(solution.firstTurn().end(), opponent);
        return start.legalMoves().stream().anyMatch(move -> count(start.play(move), opponent) < left);
    }

    private static int count(Position position, Side side) {
        return ((AtaxxPosition) position).count(side);
    }
}
