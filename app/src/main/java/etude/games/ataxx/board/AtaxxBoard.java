package etude.games.ataxx.board;

import etude.game.Board;
import etude.game.Cell;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Side;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of Ataxx. A clone's code has its target as both squares. "Own" is the side to move. */
public class AtaxxBoard implements Board {
    private static final int SAVED_WORDS = 5;

    /** Most boards belong to a position, and never take a move back. */
    private static final long[] NO_HISTORY = {};

    private final Grid grid;
    private final long openLow;
    private final long openHigh;
    private final boolean blockedEnds;
    private final int moveLimit;

    private long ownLow;
    private long ownHigh;
    private long foeLow;
    private long foeHigh;
    private int side;
    private int clock;

    private long[] history = NO_HISTORY;
    private int historySize;

    /** Where the pieces of the side to move, those of its foe and the obstacles are. */
    public record Squares(Grid grid, Set<Cell> own, Set<Cell> foe, Set<Cell> obstacles) {}

    /** @param moveLimit the clock at which the game is drawn */
    public AtaxxBoard(Squares squares, int side, int clock, boolean blockedEnds, int moveLimit) {
        this.grid = squares.grid();
        this.side = side;
        this.clock = clock;
        this.blockedEnds = blockedEnds;
        this.moveLimit = moveLimit;
        ownLow = word(squares.own(), 0);
        ownHigh = word(squares.own(), 1);
        foeLow = word(squares.foe(), 0);
        foeHigh = word(squares.foe(), 1);
        openLow = grid.allLow() & ~word(squares.obstacles(), 0);
        openHigh = grid.allHigh() & ~word(squares.obstacles(), 1);
    }

    /** The same position, with no moves to take back. */
    public AtaxxBoard(AtaxxBoard other) {
        grid = other.grid;
        openLow = other.openLow;
        openHigh = other.openHigh;
        blockedEnds = other.blockedEnds;
        moveLimit = other.moveLimit;
        copyPosition(other);
    }

    /** The other board has the same size and obstacles. */
    public final void copyPosition(AtaxxBoard other) {
        ownLow = other.ownLow;
        ownHigh = other.ownHigh;
        foeLow = other.foeLow;
        foeHigh = other.foeHigh;
        side = other.side;
        clock = other.clock;
    }

    public final boolean hasPiecesOf(AtaxxBoard other) {
        return ownLow == other.ownLow && foeLow == other.foeLow && ownHigh == other.ownHigh && foeHigh == other.foeHigh;
    }

    private long word(Set<Cell> cells, int index) {
        long word = 0;
        for (Cell cell : cells) {
            word |= index == 0 ? Grid.lowBit(grid.square(cell)) : Grid.highBit(grid.square(cell));
        }
        return word;
    }

    public final Grid grid() {
        return grid;
    }

    /** The squares that are no obstacles. */
    public final long openLow() {
        return openLow;
    }

    public final long openHigh() {
        return openHigh;
    }

    /** Whether the game ends as soon as the side to move is blocked. */
    public final boolean blockedEnds() {
        return blockedEnds;
    }

    /** {@link Integer#MAX_VALUE} if there is none. */
    public final int moveLimit() {
        return moveLimit;
    }

    public final long ownLow() {
        return ownLow;
    }

    public final long ownHigh() {
        return ownHigh;
    }

    public final long foeLow() {
        return foeLow;
    }

    public final long foeHigh() {
        return foeHigh;
    }

    /** Moves since the last clone. */
    public final int clock() {
        return clock;
    }

    @Override
    public final int side() {
        return side;
    }

    @Override
    public final boolean startsTurn() {
        return true;
    }

    @Override
    public final int mostMargin() {
        return Long.bitCount(openLow()) + Long.bitCount(openHigh());
    }

    @Override
    public final int result() {
        if (isPlayedOut()) {
            int lead = count(0) - count(1);
            return lead == 0 ? DRAW : lead > 0 ? 0 : 1;
        }
        return clock >= moveLimit ? DRAW : ONGOING;
    }

    /** Whether the game is over and goes to the side with more pieces. */
    public final boolean isPlayedOut() {
        if ((ownLow | ownHigh) == 0 || (foeLow | foeHigh) == 0) {
            return true;
        }
        return !reachesEmpty(ownLow, ownHigh) && (blockedEnds || !reachesEmpty(foeLow, foeHigh));
    }

    public final boolean canMove(int player) {
        return player == side ? reachesEmpty(ownLow, ownHigh) : reachesEmpty(foeLow, foeHigh);
    }

    private boolean reachesEmpty(long low, long high) {
        return ((grid.reachLow(low, high) & emptyLow()) | (grid.reachHigh(low, high) & emptyHigh())) != 0;
    }

    @Override
    public final int generate(int[] moves) {
        int size = addClones(moves, 0, grid.growLow(ownLow, ownHigh) & emptyLow(), 0);
        size = addJumps(moves, size, emptyLow(), 0);
        if (grid.wide()) {
            size = addClones(moves, size, grid.growHigh(ownLow, ownHigh) & emptyHigh(), Long.SIZE);
            size = addJumps(moves, size, emptyHigh(), Long.SIZE);
        }
        if (size == 0) {
            moves[size++] = MoveCode.PASS;
        }
        return size;
    }

    private static int addClones(int[] moves, int start, long targets, int offset) {
        int size = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = offset + Long.numberOfTrailingZeros(rest);
            moves[size++] = MoveCode.of(to, to);
        }
        return size;
    }

    private int addJumps(int[] moves, int start, long targets, int offset) {
        int size = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = offset + Long.numberOfTrailingZeros(rest);
            for (long from = grid.farLow(to) & ownLow; from != 0; from &= from - 1) {
                moves[size++] = MoveCode.of(Long.numberOfTrailingZeros(from), to);
            }
            for (long from = grid.farHigh(to) & ownHigh; from != 0; from &= from - 1) {
                moves[size++] = MoveCode.of(Long.SIZE + Long.numberOfTrailingZeros(from), to);
            }
        }
        return size;
    }

    @Override
    public final int countMoves() {
        int count = Long.bitCount(grid.growLow(ownLow, ownHigh) & emptyLow()) + countJumps(ownLow, 0);
        if (grid.wide()) {
            count += Long.bitCount(grid.growHigh(ownLow, ownHigh) & emptyHigh()) + countJumps(ownHigh, Long.SIZE);
        }
        if (count > 0 && (foeLow | foeHigh) != 0 && clock < moveLimit) {
            return count;
        }
        return result() == ONGOING ? 1 : 0;
    }

    private int countJumps(long pieces, int offset) {
        int count = 0;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            count += Long.bitCount(grid.farLow(from) & emptyLow());
            if (grid.wide()) {
                count += Long.bitCount(grid.farHigh(from) & emptyHigh());
            }
        }
        return count;
    }

    @Override
    public final void make(int move) {
        save();
        makeForGood(move);
    }

    /** Makes a move that cannot be taken back. */
    public final void makeForGood(int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        boolean pass = move == MoveCode.PASS;
        // Clearing the origin first lets a clone, whose origin is its empty target, take the same path as a jump.
        long turned = grid.nearLow(to) & foeLow;
        long moved = pass ? ownLow : (ownLow & ~Grid.lowBit(from)) | Grid.lowBit(to) | turned;
        ownLow = foeLow ^ turned;
        foeLow = moved;
        if (grid.wide()) {
            turned = grid.nearHigh(to) & foeHigh;
            moved = pass ? ownHigh : (ownHigh & ~Grid.highBit(from)) | Grid.highBit(to) | turned;
            ownHigh = foeHigh ^ turned;
            foeHigh = moved;
        }
        clock = from == to && !pass ? 0 : clock + 1;
        side ^= 1;
    }

    private void save() {
        int at = historySize;
        if (at == history.length) {
            history = Arrays.copyOf(history, 4 * (at + SAVED_WORDS));
        }
        history[at] = ownLow;
        history[at + 1] = foeLow;
        history[at + 2] = clock;
        if (grid.wide()) {
            history[at + 3] = ownHigh;
            history[at + 4] = foeHigh;
        }
        historySize = at + SAVED_WORDS;
    }

    @Override
    public final void unmake() {
        int at = historySize - SAVED_WORDS;
        ownLow = history[at];
        foeLow = history[at + 1];
        clock = (int) history[at + 2];
        if (grid.wide()) {
            ownHigh = history[at + 3];
            foeHigh = history[at + 4];
        }
        historySize = at;
        side ^= 1;
    }

    @Override
    public final Move toMove(int move) {
        return grid.move(move);
    }

    public final long emptyLow() {
        return openLow & ~(ownLow | foeLow);
    }

    public final long emptyHigh() {
        return openHigh & ~(ownHigh | foeHigh);
    }

    public final int empties() {
        return Long.bitCount(emptyLow()) + Long.bitCount(emptyHigh());
    }

    /** The pieces of the side to move, less the foe's. */
    public final int lead() {
        return count(side) - count(side ^ 1);
    }

    public final int count(int player) {
        return player == side
                ? Long.bitCount(ownLow) + Long.bitCount(ownHigh)
                : Long.bitCount(foeLow) + Long.bitCount(foeHigh);
    }

    /** How many pieces a move to the square would turn. */
    public final int turnedAt(int square) {
        return Long.bitCount(grid.nearLow(square) & foeLow) + Long.bitCount(grid.nearHigh(square) & foeHigh);
    }

    public final int ownNeighbours(int square) {
        return Long.bitCount(grid.nearLow(square) & ownLow) + Long.bitCount(grid.nearHigh(square) & ownHigh);
    }

    public final boolean hasOwnNeighbour(int square) {
        return ((grid.nearLow(square) & ownLow) | (grid.nearHigh(square) & ownHigh)) != 0;
    }

    /** Null on an empty square or an obstacle. */
    public final @Nullable Side ownerOf(int square) {
        return holds(ownLow, ownHigh, square)
                ? Side.of(side)
                : holds(foeLow, foeHigh, square) ? Side.of(side ^ 1) : null;
    }

    public final boolean isObstacle(int square) {
        return !holds(openLow, openHigh, square);
    }

    private static boolean holds(long low, long high, int square) {
        return ((square < Long.SIZE ? low : high) >>> square & 1) != 0;
    }
}
