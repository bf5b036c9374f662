package etude.study;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Gives the positions of one board the same number if they are images of each other. It stands in for {@link
 * etude.game.Symmetries#key} where a whole tree is hashed while the user waits. For one thread.
 */
final class ImageHashes {
    private final SplittableRandom random = new SplittableRandom(0);
    private final Map<Placed, Long> numbers = new HashMap<>();

    /** A piece's number on each image of its cell. */
    private final Map<Placed, long[]> images = new HashMap<>();

    private record Placed(Cell cell, Piece piece) {}

    long of(Position position) {
        Setup setup = position.setup();
        long[] sums = new long[setup.symmetries().size()];
        setup.pieces().forEach((cell, piece) -> {
            long[] parts = images.computeIfAbsent(new Placed(cell, piece), placed -> imagesOf(placed, setup));
            for (int i = 0; i < sums.length; i++) {
                sums[i] += parts[i];
            }
        });
        int due = (position.sideToMove() == Side.FIRST ? 0 : 2) + (position.startsTurn() ? 0 : 1);
        return Arrays.stream(sums).max().orElseThrow() + due;
    }

    private long[] imagesOf(Placed placed, Setup setup) {
        return setup.symmetries().stream()
                .map(symmetry -> new Placed(setup.map(placed.cell, symmetry), placed.piece))
                .mapToLong(image -> numbers.computeIfAbsent(image, unused -> random.nextLong()))
                .toArray();
    }
}
