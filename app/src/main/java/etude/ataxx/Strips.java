package etude.ataxx;

import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the contents of every two-by-four strip of one board size. Strips that lie alike towards the edges share
 * their numbers, across rotations, reflections and sizes. Obstacles count as empty here; {@link Neighbourhoods} see them.
 */
final class Strips {
    private static final int BLOCK_PATTERNS = 81;
    private static final int PATTERNS = BLOCK_PATTERNS * BLOCK_PATTERNS;

    /** A strip's long side is 0, 1 or more squares from the edge, and its short side 0 or more. */
    static final int COUNT = 3 * 2 * PATTERNS;

    /** A strip is two blocks of two by two. This gives a block's number as seen in each of eight orientations. */
    private static final byte[] BLOCK_NUMBERS = new byte[8 << 8];

    static {
        for (int index = 0; index < BLOCK_NUMBERS.length; index++) {
            int orientation = index >>> 8;
            for (int cell = 0; cell < 4; cell++) {
                int along = (cell ^ orientation) & 1;
                int across = ((cell ^ orientation) >>> 1) & 1;
                int square = orientation < 4 ? 2 * across + along : 2 * along + across;
                BLOCK_NUMBERS[index] = (byte) (3 * BLOCK_NUMBERS[index] + ((index >>> (2 * square)) & 3) % 3);
            }
        }
    }

    private final int files;
    private final int ranks;

    /** For each strip, a byte each: its outer block, its inner block, its orientation, and how it lies. */
    private final int[] strips;

    Strips(int files, int ranks) {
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
                int blocks = end == along ? first | second << 8 : second | first << 8;
                int orientation = turned + (end == along ? 0 : 1) + (edge == across ? 0 : 2);
                all.add(blocks | orientation << 16 | (2 * Math.min(2, edge) + Math.min(1, end)) << 24);
            }
        }
    }

    /**
     * Writes {@code base} plus each strip's number, and returns the new size.
     *
     * @param rows as in {@link AtaxxFeatures}
     * @param blocks scratch space, of 256
     */
    int write(int[] rows, int[] blocks, int base, int[] features, int start) {
        int block = 0;
        for (int rank = 1; rank < ranks; rank++) {
            int lower = rows[rank] >> 2;
            int upper = rows[rank + 1] << 2;
            // Not a counted loop, which the compiler would wrap in more set-up than so few rounds repay.
            for (int rest = 1 << (files - 2); rest != 0; rest >>>= 1) {
                blocks[block++] = (lower & 0x0f) | (upper & 0xf0);
                lower >>= 2;
                upper >>= 2;
            }
        }
        for (int i = 0; i < strips.length; i++) {
            int strip = strips[i];
            int orientation = (strip >>> 8) & 0x700;
            int outer = BLOCK_NUMBERS[(orientation | blocks[strip & 0xff]) & 0x7ff];
            int inner = BLOCK_NUMBERS[(orientation | blocks[(strip >>> 8) & 0xff]) & 0x7ff];
            features[start + i] = base + (strip >>> 24) * PATTERNS + outer * BLOCK_PATTERNS + inner;
        }
        return start + strips.length;
    }
}
