package etude.module;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Setup;
import etude.game.Side;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** What set-up mode offers for one game. Every draft that it is handed is of that game. */
public interface SetupTools {
    /** The number that the palette writes beside a piece, and its tooltip. With {@code excess}, it counts pieces too many. */
    record PaletteCount(int number, String tip, boolean excess) {}

    /** The palette's pieces, by rows of up to three. */
    List<List<Piece>> palette();

    /** The layouts that the game comes with. */
    List<Chapter> layouts();

    /** A random start on a board of this shape. */
    Setup random(Setup shape, Random random);

    /** The greatest height of a stack. */
    default int tallest() {
        return 1;
    }

    default PaletteCount paletteCount(Setup setup, Piece piece) {
        int number = Collections.frequency(setup.pieces().values(), piece);
        return new PaletteCount(number, Messages.get("setup.piecesOnBoard", number), false);
    }

    default List<SetupOption> options() {
        return List.of();
    }

    default Setup cleared(Setup setup) {
        return setup.withPieces(Map.of());
    }

    default Setup withSideToMove(Setup setup, Side side) {
        return setup.withSideToMove(side);
    }

    /** The cells that the draft's warnings name. */
    default List<Cell> warningCells(Setup setup) {
        return List.of();
    }

    /** For a game that can begin with the sides placing their pieces. */
    default Optional<AutoPlacement> placement() {
        return Optional.empty();
    }
}
