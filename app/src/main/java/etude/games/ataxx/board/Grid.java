package etude.games.ataxx.board;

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
public final class Grid {
    public static final int MAX_SIZE = 11;

    private static final Map<Integer, Grid> BY_SIZE = new ConcurrentHashMap<>();
    private static final Move PASS = new Move(null, null, "0000");

    private final int files;
    private final int ranks;
    private final boolean wide;
    private final long allLow;
    private final long allHigh;

    /** The squares at distance one, and at distance two, from each square. */
    private final long[] nearLow = new long[128];

    private final long[] nearHigh = new long[128];
    private final long[] farLow = new long[128];
    private final long[] farHigh = new long[128];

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
        long[] all = new long[2];
        long[] notFirst = new long[2];
        long[] notLast = new long[2];
        for (int square = 0; square < files * ranks; square++) {
            int word = square / Long.SIZE;
            long bit = 1L << square;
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

    public static Grid of(int files, int ranks) {
        return BY_SIZE.computeIfAbsent(100 * files + ranks, unused -> new Grid(files, ranks));
    }

    public static int distance(Cell from, Cell to) {
        return Math.max(Math.abs(from.column() - to.column()), Math.abs(from.row() - to.row()));
    }

    public static long lowBit(int square) {
        return square < Long.SIZE ? 1L << square : 0;
    }

    public static long highBit(int square) {
        return square < Long.SIZE ? 0 : 1L << square;
    }

    public int files() {
        return files;
    }

    public int ranks() {
        return ranks;
    }

    /** Whether sets of squares need their high word. */
    public boolean wide() {
        return wide;
    }

    public long allLow() {
        return allLow;
    }

    public long allHigh() {
        return allHigh;
    }

    public long nearLow(int square) {
        return nearLow[square];
    }

    public long nearHigh(int square) {
        return nearHigh[square];
    }

    public long farLow(int square) {
        return farLow[square];
    }

    public long farHigh(int square) {
        return farHigh[square];
    }

    public boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < files && cell.row() >= 0 && cell.row() < ranks;
    }

    public int square(Cell cell) {
        return cell.row() * files + cell.column();
    }

    public Cell cell(int square) {
        return new Cell(square % files, square / files);
    }

    public Move move(int code) {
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
    public long growLow(long low, long high) {
        long row = widenLow(low, high);
        long grown = row | row << files | row >>> files;
        return wide ? grown | widenHigh(low, high) << (Long.SIZE - files) : grown & allLow;
    }

    public long growHigh(long low, long high) {
        if (!wide) {
            return 0;
        }
        long row = widenHigh(low, high);
        return (row | row << files | row >>> files | widenLow(low, high) >>> (Long.SIZE - files)) & allHigh;
    }

    /** The low word of all the squares within two of a set. */
    public long reachLow(long low, long high) {
        return growLow(growLow(low, high), growHigh(low, high));
    }

    public long reachHigh(long low, long high) {
        return growHigh(growLow(low, high), growHigh(low, high));
    }

    /** A set of a board that is not wide, moved one file. */
    public long eastOf(long squares) {
        return squares << 1 & notFirstLow;
    }

    public long westOf(long squares) {
        return squares >>> 1 & notLastLow;
    }

    private long widenLow(long low, long high) {
        return low | (low << 1 & notFirstLow) | ((low >>> 1 | high << 63) & notLastLow);
    }

    private long widenHigh(long low, long high) {
        return high | ((high << 1 | low >>> 63) & notFirstHigh) | (high >>> 1 & notLastHigh);
    }
}
