package etude.games.ataxx.rules;

import etude.game.Board;
import etude.game.Cell;
import etude.game.HouseRule;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Piece;
import etude.game.Side;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of Ataxx. A clone's code has its target as both squares. "Own" is the side to move. */
class AtaxxBoard implements Board {
    private static final int SAVED_WORDS = 5;

    final Grid grid;
    final long openLow;
    final long openHigh;
    final boolean blockedEnds;
    final int moveLimit;

    long ownLow;
    long ownHigh;
    long foeLow;
    long foeHigh;
    int side;
    int clock;

    private long[] history = new long[SAVED_WORDS];
    private int historySize;

    AtaxxBoard(AtaxxSetup setup, Set<HouseRule> rules) {
        grid = Grid.of(setup.files(), setup.ranks());
        blockedEnds = rules.contains(Ataxx.BLOCKED_ENDS);
        moveLimit = rules.contains(Ataxx.NO_MOVE_LIMIT) ? Integer.MAX_VALUE : Ataxx.MOVE_LIMIT;
        side = setup.sideToMove().index();
        clock = setup.clock();
        long[] own = squaresOf(setup, Ataxx.piece(setup.sideToMove()));
        long[] foe = squaresOf(setup, Ataxx.piece(setup.sideToMove().opponent()));
        long[] obstacles = squaresOf(setup, Ataxx.OBSTACLE);
        ownLow = own[0];
        ownHigh = own[1];
        foeLow = foe[0];
        foeHigh = foe[1];
        openLow = grid.allLow & ~obstacles[0];
        openHigh = grid.allHigh & ~obstacles[1];
    }

    /** The same position, with no moves to take back. */
    AtaxxBoard(AtaxxBoard other) {
        grid = other.grid;
        openLow = other.openLow;
        openHigh = other.openHigh;
        blockedEnds = other.blockedEnds;
        moveLimit = other.moveLimit;
        copyPosition(other);
    }

    /** The other board has the same size and obstacles. */
    final void copyPosition(AtaxxBoard other) {
        ownLow = other.ownLow;
        ownHigh = other.ownHigh;
        foeLow = other.foeLow;
        foeHigh = other.foeHigh;
        side = other.side;
        clock = other.clock;
    }

    final boolean hasPiecesOf(AtaxxBoard other) {
        return ownLow == other.ownLow && foeLow == other.foeLow && ownHigh == other.ownHigh && foeHigh == other.foeHigh;
    }

    private long[] squaresOf(AtaxxSetup setup, Piece piece) {
        long[] words = new long[2];
        for (Map.Entry<Cell, Piece> entry : setup.pieces().entrySet()) {
            if (entry.getValue().equals(piece)) {
                int square = grid.square(entry.getKey());
                words[square / Long.SIZE] |= 1L << square;
            }
        }
        return words;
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
    public final int result() {
        if (isPlayedOut()) {
            int lead = count(0) - count(1);
            return lead == 0 ? DRAW : lead > 0 ? 0 : 1;
        }
        return clock >= moveLimit ? DRAW : ONGOING;
    }

    /** Whether the game is over and goes to the side with more pieces. */
    final boolean isPlayedOut() {
        if ((ownLow | ownHigh) == 0 || (foeLow | foeHigh) == 0) {
            return true;
        }
        return !reachesEmpty(ownLow, ownHigh) && (blockedEnds || !reachesEmpty(foeLow, foeHigh));
    }

    final boolean canMove(int player) {
        return player == side ? reachesEmpty(ownLow, ownHigh) : reachesEmpty(foeLow, foeHigh);
    }

    private boolean reachesEmpty(long low, long high) {
        return ((grid.reachLow(low, high) & emptyLow()) | (grid.reachHigh(low, high) & emptyHigh())) != 0;
    }

    @Override
    public final int generate(int[] moves) {
        int size = addClones(moves, 0, grid.growLow(ownLow, ownHigh) & emptyLow(), 0);
        size = addJumps(moves, size, emptyLow(), 0);
        if (grid.wide) {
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
            for (long from = grid.farLow[to] & ownLow; from != 0; from &= from - 1) {
                moves[size++] = MoveCode.of(Long.numberOfTrailingZeros(from), to);
            }
            for (long from = grid.farHigh[to] & ownHigh; from != 0; from &= from - 1) {
                moves[size++] = MoveCode.of(Long.SIZE + Long.numberOfTrailingZeros(from), to);
            }
        }
        return size;
    }

    @Override
    public final int countMoves() {
        int count = Long.bitCount(grid.growLow(ownLow, ownHigh) & emptyLow()) + countJumps(ownLow, 0);
        if (grid.wide) {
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
            count += Long.bitCount(grid.farLow[from] & emptyLow());
            if (grid.wide) {
                count += Long.bitCount(grid.farHigh[from] & emptyHigh());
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
    final void makeForGood(int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        boolean pass = move == MoveCode.PASS;
        // Clearing the origin first lets a clone, whose origin is its empty target, take the same path as a jump.
        long turned = grid.nearLow[to] & foeLow;
        long moved = pass ? ownLow : (ownLow & ~Grid.lowBit(from)) | Grid.lowBit(to) | turned;
        ownLow = foeLow ^ turned;
        foeLow = moved;
        if (grid.wide) {
            turned = grid.nearHigh[to] & foeHigh;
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
            history = Arrays.copyOf(history, 4 * at);
        }
        history[at] = ownLow;
        history[at + 1] = foeLow;
        history[at + 2] = clock;
        if (grid.wide) {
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
        if (grid.wide) {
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

    final long emptyLow() {
        return openLow & ~(ownLow | foeLow);
    }

    final long emptyHigh() {
        return openHigh & ~(ownHigh | foeHigh);
    }

    final int empties() {
        return Long.bitCount(emptyLow()) + Long.bitCount(emptyHigh());
    }

    /** The pieces of the side to move, less the foe's. */
    final int lead() {
        return count(side) - count(side ^ 1);
    }

    final int count(int player) {
        return player == side
                ? Long.bitCount(ownLow) + Long.bitCount(ownHigh)
                : Long.bitCount(foeLow) + Long.bitCount(foeHigh);
    }

    /** How many pieces a move to the square would turn. */
    final int turnedAt(int square) {
        return Long.bitCount(grid.nearLow[square] & foeLow) + Long.bitCount(grid.nearHigh[square] & foeHigh);
    }

    final int ownNeighbours(int square) {
        return Long.bitCount(grid.nearLow[square] & ownLow) + Long.bitCount(grid.nearHigh[square] & ownHigh);
    }

    final boolean hasOwnNeighbour(int square) {
        return ((grid.nearLow[square] & ownLow) | (grid.nearHigh[square] & ownHigh)) != 0;
    }

    final @Nullable Piece pieceAt(int square) {
        if (holds(ownLow, ownHigh, square)) {
            return Ataxx.piece(Side.of(side));
        }
        if (holds(foeLow, foeHigh, square)) {
            return Ataxx.piece(Side.of(side ^ 1));
        }
        return holds(openLow, openHigh, square) ? null : Ataxx.OBSTACLE;
    }

    private static boolean holds(long low, long high, int square) {
        return ((square < Long.SIZE ? low : high) >>> square & 1) != 0;
    }
}
