package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.Grid;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the contents of every two-by-four strip of one board size. Strips that lie alike towards the edges share
 * their numbers, across rotations, reflections and sizes. Obstacles count as empty here; {@link Neighbourhoods} see them.
 */
final class Strips {
    private static final int BLOCK_PATTERNS = 81;
    static final int PATTERNS = BLOCK_PATTERNS * BLOCK_PATTERNS;

    /** A strip's long side is 0, 1 or more squares from the edge, and its short side 0 or more. */
    static final int COUNT = 3 * 2 * PATTERNS;

    /** A strip is two blocks of two by two. This gives a block's number in eight orientations, a byte each. */
    private static final long[] BLOCK_NUMBERS = new long[256];

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Room for the numbers of the largest board's blocks. */
    static final int SCRATCH = 1 << 10;

    private static final Map<Grid, Strips> BY_GRID = new ConcurrentHashMap<>();

    static {
        for (int index = 0; index < 8 * BLOCK_NUMBERS.length; index++) {
            int orientation = index >>> 8;
            long number = 0;
            for (int cell = 0; cell < 4; cell++) {
                int along = (cell ^ orientation) & 1;
                int across = ((cell ^ orientation) >>> 1) & 1;
                int square = orientation < 4 ? 2 * across + along : 2 * along + across;
                number = 3 * number + ((index >>> (2 * square)) & 3) % 3;
            }
            BLOCK_NUMBERS[index & 0xff] |= number << (Byte.SIZE * orientation);
        }
    }

    private final int files;
    private final int ranks;

    /** For each strip, ten bits each: where its outer block's number is, where its inner block's is, and how it lies. */
    private final int[] strips;

    static Strips of(Grid grid) {
        return BY_GRID.computeIfAbsent(grid, unused -> new Strips(grid.files(), grid.ranks()));
    }

    private Strips(int files, int ranks) {
        this.files = files;
        this.ranks = ranks;
        List<Integer> all = new ArrayList<>();
        addStrips(all, files, ranks, 1, files - 1, 0);
        addStrips(all, ranks, files, files - 1, 1, 4);
        strips = all.stream().mapToInt(Integer::intValue).toArray();
    }

    private static void addStrips(List<Integer> all, int length, int breadth, int step, int sideStep, int turned) {
        for (int across = 0; across + 2 <= breadth; across++) {
            for (int along = 0; along + 4 <= length; along++) {
                int end = Math.min(along, length - 4 - along);
                int edge = Math.min(across, breadth - 2 - across);
                int first = along * step + across * sideStep;
                int second = first + 2 * step;
                int blocks = end == along ? first | second << 10 : second | first << 10;
                int orientation = turned + (end == along ? 0 : 1) + (edge == across ? 0 : 2);
                all.add(8 * blocks
                        | orientation
                        | orientation << 10
                        | (2 * Math.min(2, edge) + Math.min(1, end)) << 20);
            }
        }
    }

    /**
     * Writes {@code base} plus each strip's number, and returns the new size.
     *
     * @param rows as in {@link Patterns}
     * @param blocks space of {@link #SCRATCH}
     */
    int write(int[] rows, byte[] blocks, int base, int[] features, int start) {
        int block = 0;
        for (int rank = 1; rank < ranks; rank++) {
            int lower = rows[rank] >> 2;
            int upper = rows[rank + 1] << 2;
            // Not a counted loop, which the compiler would wrap in more set-up than so few rounds repay.
            for (int rest = 1 << (files - 2); rest != 0; rest >>>= 1) {
                EIGHT_BYTES.set(blocks, 8 * block++, BLOCK_NUMBERS[(lower & 0x0f) | (upper & 0xf0)]);
                lower >>= 2;
                upper >>= 2;
            }
        }
        for (int i = 0; i < strips.length; i++) {
            int strip = strips[i];
            int outer = blocks[strip & (blocks.length - 1)];
            int inner = blocks[(strip >>> 10) & (blocks.length - 1)];
            features[start + i] = base + (strip >>> 20) * PATTERNS + outer * BLOCK_PATTERNS + inner;
        }
        return start + strips.length;
    }
}
