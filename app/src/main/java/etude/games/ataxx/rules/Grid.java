package etude.games.ataxx.rules;

import etude.game.Cell;
import etude.game.Move;
import etude.game.MoveCode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of one board size. Squares count along the ranks from a1, and a set of them is a low and a high word.
 * Boards of up to 64 squares leave the high word empty, and the costlier operations skip it.
 */
final class Grid {
    private static final Map<Integer, Grid> BY_SIZE = new ConcurrentHashMap<>();
    private static final Move PASS = new Move(null, null, "0000");

    final int files;
    final int ranks;
    final boolean wide;
    final long allLow;
    final long allHigh;

    /** The squares at distance one, and at distance two, from each square. */
    final long[] nearLow = new long[128];

    final long[] nearHigh = new long[128];
    final long[] farLow = new long[128];
    final long[] farHigh = new long[128];

    /** Each square's rank times 32, plus twice its file. */
    final int[] places = new int[128];

    final Strips strips;

    private final long notFirstLow;
    private final long notFirstHigh;
    private final long notLastLow;
    private final long notLastHigh;

    /** Shared, since a large file holds millions of moves. Threads may race to fill it with equal values. */
    private final @Nullable Move[] moves = new Move[MoveCode.LIMIT];

    private Grid(int files, int ranks) {
        this.files = files;
        this.ranks = ranks;
        this.wide = files * ranks > Long.SIZE;
        this.strips = new Strips(files, ranks);
        long[] all = new long[2];
        long[] notFirst = new long[2];
        long[] notLast = new long[2];
        for (int square = 0; square < files * ranks; square++) {
            int word = square / Long.SIZE;
            long bit = 1L << square;
            places[square] = 32 * (square / files) + 2 * (square % files);
            all[word] |= bit;
            notFirst[word] |= square % files > 0 ? bit : 0;
            notLast[word] |= square % files < files - 1 ? bit : 0;
            for (int other = 0; other < files * ranks; other++) {
                int distance = distance(cell(square), cell(other));
                (word == 0 ? nearLow : nearHigh)[other] |= distance == 1 ? bit : 0;
                (word == 0 ? farLow : farHigh)[other] |= distance == 2 ? bit : 0;
            }
        }
        allLow = all[0];
        allHigh = all[1];
        notFirstLow = notFirst[0];
        notFirstHigh = notFirst[1];
        notLastLow = notLast[0];
        notLastHigh = notLast[1];
    }

    static Grid of(int files, int ranks) {
        return BY_SIZE.computeIfAbsent(100 * files + ranks, unused -> new Grid(files, ranks));
    }

    static int distance(Cell from, Cell to) {
        return Math.max(Math.abs(from.column() - to.column()), Math.abs(from.row() - to.row()));
    }

    static long lowBit(int square) {
        return square < Long.SIZE ? 1L << square : 0;
    }

    static long highBit(int square) {
        return square < Long.SIZE ? 0 : 1L << square;
    }

    boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < files && cell.row() >= 0 && cell.row() < ranks;
    }

    int square(Cell cell) {
        return cell.row() * files + cell.column();
    }

    Cell cell(int square) {
        return new Cell(square % files, square / files);
    }

    Move move(int code) {
        if (code == MoveCode.PASS) {
            return PASS;
        }
        Move move = moves[code];
        if (move == null) {
            Cell from = cell(MoveCode.from(code));
            Cell to = cell(MoveCode.to(code));
            move = from.equals(to) ? new Move(null, to, to.name()) : new Move(from, to, from.name() + to.name());
            moves[code] = move;
        }
        return move;
    }

    /** The low word of a set together with all its neighbours. */
    long growLow(long low, long high) {
        long row = widenLow(low, high);
        long grown = row | row << files | row >>> files;
        return wide ? grown | widenHigh(low, high) << (Long.SIZE - files) : grown & allLow;
    }

    long growHigh(long low, long high) {
        if (!wide) {
            return 0;
        }
        long row = widenHigh(low, high);
        return (row | row << files | row >>> files | widenLow(low, high) >>> (Long.SIZE - files)) & allHigh;
    }

    /** The low word of all the squares within two of a set. */
    long reachLow(long low, long high) {
        return growLow(growLow(low, high), growHigh(low, high));
    }

    long reachHigh(long low, long high) {
        return growHigh(growLow(low, high), growHigh(low, high));
    }

    /** A set of a board that is not wide, moved one file. */
    long eastOf(long squares) {
        return squares << 1 & notFirstLow;
    }

    long westOf(long squares) {
        return squares >>> 1 & notLastLow;
    }

    private long widenLow(long low, long high) {
        return low | (low << 1 & notFirstLow) | ((low >>> 1 | high << 63) & notLastLow);
    }

    private long widenHigh(long low, long high) {
        return high | ((high << 1 | low >>> 63) & notFirstHigh) | (high >>> 1 & notLastHigh);
    }
}
