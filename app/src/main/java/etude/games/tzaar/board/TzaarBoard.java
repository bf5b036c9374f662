package etude.games.tzaar.board;

import etude.game.Board;
import etude.game.Cell;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Piece;
import etude.game.Side;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The rules of TZAAR. A "top" numbers a side's type from 0 to 5, White's first. A placement's code has {@link #BOX} plus
 * the type as its origin.
 */
public class TzaarBoard implements Board {
    public static final int BOX = 64;
    public static final int KINDS = 3;

    private static final Phase[] PHASES = Phase.values();
    private static final int[] SUPPLY =
            PieceType.ALL.stream().mapToInt(PieceType::supply).toArray();
    private static final Move PASS = new Move(null, null, "pass");

    /** Shared, since a large file holds millions of moves. Threads may race to fill it with equal values. */
    private static final @Nullable Move[] MOVES = new Move[MoveCode.LIMIT];

    /** A random number for each point and top. */
    private static final long[] KEYS =
            new SplittableRandom(0).longs(Long.SIZE * 2 * KINDS).toArray();

    /** The stacks of each side, and with each top. */
    private final long[] bySide;

    private final long[] byTop;

    /** The stacks that are taller than each height. */
    private final long[] above;

    /**
     * The stacks that each stack could slide to. Points only ever empty, so this is kept up by unlinking, which undoes
     * itself. During placement it describes the full board to come. The last entry absorbs writes for the edge.
     */
    private final long[] visible;

    /** Both are stale on an empty point. */
    private final byte[] topAt;

    private final short[] heightAt;

    private long stacksHash;
    private int side;
    private Phase phase;

    private int[] history = new int[2];
    private int historySize;

    public TzaarBoard(Map<Cell, Piece> pieces, Side sideToMove, Phase phase) {
        bySide = new long[2];
        byTop = new long[2 * KINDS];
        int total = pieces.values().stream().mapToInt(Piece::height).sum();
        above = new long[total + Points.COUNT];
        visible = new long[Long.SIZE + 1];
        topAt = new byte[Long.SIZE];
        heightAt = new short[Long.SIZE];
        side = sideToMove.index();
        this.phase = phase;
        for (Map.Entry<Cell, Piece> entry : pieces.entrySet()) {
            Piece piece = entry.getValue();
            int top = (piece.side() == Side.FIRST ? 0 : KINDS)
                    + PieceType.of(piece).index();
            put(Points.index(entry.getKey()), top, piece.height());
        }
        long occupied = phase == Phase.PLACE ? Points.EVERY_POINT : occupied();
        for (int point = 0; point < Points.COUNT; point++) {
            visible[point] = Points.visibleFrom(point, occupied);
        }
    }

    /** The same position, with no moves to take back. */
    public TzaarBoard(TzaarBoard other) {
        bySide = other.bySide.clone();
        byTop = other.byTop.clone();
        above = other.above.clone();
        visible = other.visible.clone();
        topAt = other.topAt.clone();
        heightAt = other.heightAt.clone();
        stacksHash = other.stacksHash;
        side = other.side;
        phase = other.phase;
    }

    @Override
    public final int side() {
        return side;
    }

    @Override
    public final boolean startsTurn() {
        return phase != Phase.SECOND;
    }

    @Override
    public final boolean isLayingOut() {
        return phase == Phase.PLACE;
    }

    @Override
    public final int result() {
        if (phase == Phase.PLACE) {
            return ONGOING;
        }
        if (byTop[0] == 0 || byTop[1] == 0 || byTop[2] == 0) {
            return 1;
        }
        if (byTop[3] == 0 || byTop[4] == 0 || byTop[5] == 0) {
            return 0;
        }
        return phase == Phase.SECOND || canCapture(side) ? ONGOING : side ^ 1;
    }

    public final boolean canCapture(int player) {
        long foes = bySide[player ^ 1];
        for (long rest = bySide[player]; rest != 0; rest &= rest - 1) {
            if (prey(Long.numberOfTrailingZeros(rest), foes) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Those of {@code foes} that the stack on a point can capture. */
    public final long prey(int point, long foes) {
        return visible[point] & foes & ~above[heightAt[point]];
    }

    /** Those of {@code foes} that can capture the stack on a point. */
    public final long hunters(int point, long foes) {
        return visible[point] & foes & above[heightAt[point] - 1];
    }

    @Override
    public final int generate(int[] moves) {
        if (phase == Phase.PLACE) {
            return generatePlacements(moves);
        }
        int size = 0;
        long friends = phase == Phase.SECOND ? bySide[side] : 0;
        for (long rest = bySide[side]; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            size = add(moves, size, from, prey(from, bySide[side ^ 1]) | (visible[from] & friends));
        }
        if (phase == Phase.SECOND) {
            moves[size++] = MoveCode.PASS;
        }
        return size;
    }

    private int generatePlacements(int[] moves) {
        int size = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            if (inBox(side, kind) > 0) {
                size = add(moves, size, BOX + kind, Points.EVERY_POINT & ~occupied());
            }
        }
        return size;
    }

    private static int add(int[] moves, int start, int from, long targets) {
        int size = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves[size++] = MoveCode.of(from, Long.numberOfTrailingZeros(rest));
        }
        return size;
    }

    @Override
    public final int countMoves() {
        if (result() != ONGOING) {
            return 0;
        }
        int count = 0;
        if (phase == Phase.PLACE) {
            for (int kind = 0; kind < KINDS; kind++) {
                count += inBox(side, kind) > 0 ? Points.COUNT - Long.bitCount(occupied()) : 0;
            }
            return count;
        }
        long friends = phase == Phase.SECOND ? bySide[side] : 0;
        for (long rest = bySide[side]; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            count += Long.bitCount(prey(from, bySide[side ^ 1]) | (visible[from] & friends));
        }
        return phase == Phase.SECOND ? count + 1 : count;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The number never leaves this board's history.
    public final void make(int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        if (historySize == history.length) {
            history = Arrays.copyOf(history, 4 * historySize);
        }
        history[historySize] = move | phase.ordinal() << 14 | side << 16;
        if (phase == Phase.PLACE) {
            put(to, KINDS * side + from - BOX, 1);
        } else if (move != MoveCode.PASS) {
            history[historySize + 1] = topAt[to] | heightAt[to] << 3 | heightAt[from] << 16;
            slide(from, to);
        }
        historySize += 2;
        advance();
    }

    private void slide(int from, int to) {
        int top = topAt[from];
        int height = heightAfter(from, to);
        lift(from);
        lift(to);
        put(to, top, height);
        toggleLinks(from);
    }

    private int heightAfter(int from, int to) {
        return heightAt[from] + ((int) (bySide[side] >>> to) & 1) * heightAt[to];
    }

    private void advance() {
        if (phase == Phase.FIRST) {
            phase = Phase.SECOND;
        } else if (phase != Phase.PLACE) {
            phase = Phase.FIRST;
            side ^= 1;
        } else if (occupied() == Points.EVERY_POINT) {
            phase = Phase.OPEN;
            side = 0;
        } else {
            side ^= 1;
        }
    }

    @Override
    public final void unmake() {
        historySize -= 2;
        int saved = history[historySize];
        int move = saved & (MoveCode.LIMIT - 1);
        phase = PHASES[saved >>> 14 & 3];
        side = saved >>> 16;
        int to = MoveCode.to(move);
        if (phase == Phase.PLACE) {
            lift(to);
        } else if (move != MoveCode.PASS) {
            int stacks = history[historySize + 1];
            int from = MoveCode.from(move);
            toggleLinks(from);
            lift(to);
            put(from, topAt[to], stacks >>> 16);
            put(to, stacks & 7, (stacks & 0xffff) >>> 3);
        }
    }

    private void put(int point, int top, int height) {
        topAt[point] = (byte) top;
        heightAt[point] = (short) height;
        toggle(point, top, height);
    }

    private void lift(int point) {
        toggle(point, topAt[point], heightAt[point]);
    }

    private void toggle(int point, int top, int height) {
        long bit = 1L << point;
        bySide[top < KINDS ? 0 : 1] ^= bit;
        byTop[top] ^= bit;
        stacksHash ^= key(point, top, height);
        for (int level = 0; level < height; level++) {
            above[level] ^= bit;
        }
    }

    private static long key(int point, int top, int height) {
        return Long.rotateLeft(KEYS[top * Long.SIZE + point], height);
    }

    /** Kept up move by move. It may collide. */
    public final long stacksHash() {
        return stacksHash;
    }

    /** What it would be after a capture or a stacking. */
    public final long stacksHashAfter(int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        return stacksHash
                ^ key(from, topAt[from], heightAt[from])
                ^ key(to, topAt[to], heightAt[to])
                ^ key(to, topAt[from], heightAfter(from, to));
    }

    /** Lets the stacks on either side of a point see each other in its place, or the reverse. */
    private void toggleLinks(int point) {
        long bit = 1L << point;
        long around = visible[point];
        for (int direction = 0; direction < Points.DIRECTIONS; direction += 2) {
            long ahead = around & Points.ray(point, direction);
            long behind = around & Points.ray(point, direction + 1);
            visible[Long.numberOfTrailingZeros(ahead)] ^= bit | behind;
            visible[Long.numberOfTrailingZeros(behind)] ^= bit | ahead;
        }
    }

    @Override
    public final Move toMove(int code) {
        if (code == MoveCode.PASS) {
            return PASS;
        }
        Move move = MOVES[code];
        if (move == null) {
            int from = MoveCode.from(code);
            Cell to = Points.ALL.get(MoveCode.to(code));
            move = from >= BOX
                    ? new Move(null, to, PieceType.ALL.get(from - BOX).letter() + "@" + to)
                    : new Move(Points.ALL.get(from), to, Points.ALL.get(from).name() + to);
            MOVES[code] = move;
        }
        return move;
    }

    public final Phase phase() {
        return phase;
    }

    public final long bySide(int player) {
        return bySide[player];
    }

    public final long byTop(int top) {
        return byTop[top];
    }

    public final long above(int height) {
        return above[height];
    }

    public final long visible(int point) {
        return visible[point];
    }

    public final int topAt(int point) {
        return topAt[point];
    }

    public final int heightAt(int point) {
        return heightAt[point];
    }

    public final long occupied() {
        return above[0];
    }

    /** How many of a type a side has yet to place. */
    public final int inBox(int player, int kind) {
        return Math.max(0, SUPPLY[kind] - Long.bitCount(byTop[KINDS * player + kind]));
    }

    public final @Nullable Piece pieceAt(int point) {
        if ((occupied() >>> point & 1) == 0) {
            return null;
        }
        return PieceType.ALL.get(topAt[point] % KINDS).piece(Side.of(topAt[point] / KINDS), heightAt[point]);
    }
}
