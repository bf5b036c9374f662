package etude.games.ataxx.setup;

import etude.game.Cell;
import etude.game.Piece;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.workspace.compose.SymmetryMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** New Ataxx boards from old ones. */
final class AtaxxLayouts {
    private static final double FEWEST_OBSTACLES = 0.08;
    private static final double MOST_OBSTACLES = 0.28;

    private AtaxxLayouts() {}

    /** An empty board of the same size. */
    static AtaxxSetup cleared(AtaxxSetup setup) {
        return new AtaxxSetup(setup.files(), setup.ranks(), Map.of(), setup.sideToMove(), 0, 1);
    }

    /** Adds or removes files and ranks in the middle, so that what is in the corners stays there. */
    static AtaxxSetup resized(AtaxxSetup setup, int files, int ranks) {
        Map<Cell, Piece> pieces = new HashMap<>();
        setup.pieces().forEach((cell, piece) -> {
            int column = shifted(cell.column(), setup.files(), files);
            int row = shifted(cell.row(), setup.ranks(), ranks);
            if (column >= 0 && row >= 0) {
                pieces.put(new Cell(column, row), piece);
            }
        });
        return new AtaxxSetup(files, ranks, pieces, setup.sideToMove(), setup.clock(), setup.moveNumber());
    }

    /** Where a file or rank goes; -1 if it is removed. */
    private static int shifted(int index, int size, int newSize) {
        int half = Math.min(size, newSize) / 2;
        if (index < half) {
            return index;
        }
        if (index >= size - half) {
            return index + newSize - size;
        }
        return index == size / 2 && Math.min(size, newSize) % 2 == 1 ? (newSize - 1) / 2 : -1;
    }

    /**
     * A start with a piece in each corner and random obstacles, mirrored both ways so that the sides have the same board.
     * Every square can be reached and both sides can move. The same size and seed always give the same layout.
     */
    static AtaxxSetup random(int files, int ranks, Random random) {
        AtaxxSetup setup = AtaxxSetup.corners(files, ranks);
        double wanted = files * ranks * (FEWEST_OBSTACLES + (MOST_OBSTACLES - FEWEST_OBSTACLES) * random.nextDouble());
        List<Cell> cells = new ArrayList<>(setup.cells());
        Collections.shuffle(cells, random);
        for (Cell cell : cells) {
            if (setup.count(Ataxx.OBSTACLE) < wanted && !setup.pieces().containsKey(cell)) {
                Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
                SymmetryMode.BOTH_MIRRORS
                        .images(setup, cell)
                        .keySet()
                        .forEach(image -> pieces.put(image, Ataxx.OBSTACLE));
                AtaxxSetup next = setup.withPieces(pieces);
                setup = next.problems().isEmpty() ? next : setup;
            }
        }
        return setup;
    }
}
