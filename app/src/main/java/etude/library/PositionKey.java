package etude.library;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A number that stands for a position, whatever its counters and house rules, and for all its rotations and reflections.
 * Libraries store these numbers, so any change to them needs a new version of the {@link Schema}.
 */
final class PositionKey {
    /** For each symmetry of an empty board, the code of the image of each cell, by the cell's code. */
    private static final Map<String, int[][]> IMAGES = new ConcurrentHashMap<>();

    private static final int ROWS = 128;

    private PositionKey() {}

    static long of(Position position) {
        Setup setup = position.setup();
        String emptyBoard = emptyBoardOf(setup);
        int[][] images = IMAGES.computeIfAbsent(emptyBoard, unused -> imagesOn(setup));
        long[] sums = new long[images.length];
        setup.pieces().forEach((cell, piece) -> {
            long what = code(piece) << Short.SIZE;
            for (int i = 0; i < sums.length; i++) {
                sums[i] += mix(what | images[i][code(cell)]);
            }
        });
        long least = Long.MAX_VALUE;
        for (long sum : sums) {
            least = Math.min(least, sum);
        }
        return mix(least + mix(emptyBoard.hashCode()));
    }

    /** The text of the empty board, less the counters at its end: the board's shape, whose turn it is, and what is due. */
    private static String emptyBoardOf(Setup setup) {
        String text = setup.withPieces(Map.of()).text();
        int end = text.length();
        while (text.charAt(end - 1) == ' ' || Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    private static int[][] imagesOn(Setup setup) {
        int size = setup.cells().stream().mapToInt(PositionKey::code).max().orElseThrow() + 1;
        return setup.symmetries().stream()
                .map(symmetry -> {
                    int[] image = new int[size];
                    setup.cells().forEach(cell -> image[code(cell)] = code(setup.map(cell, symmetry)));
                    return image;
                })
                .toArray(int[][]::new);
    }

    private static int code(Cell cell) {
        return ROWS * cell.column() + cell.row();
    }

    private static long code(Piece piece) {
        Side side = piece.side();
        return (side == null ? 3L : side.index() + 1L) << 32 | (long) piece.kind() << 16 | piece.height();
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
