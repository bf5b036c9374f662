package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Setup;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The symmetry that changes to a draft keep.
 *
 * @param alternating whether the images alternate in colour, as a fair start needs
 */
public record BrushSymmetry(SymmetryMode mirroring, boolean alternating) {
    public static final BrushSymmetry PLAIN = new BrushSymmetry(SymmetryMode.NONE, true);

    /** What painting a piece on the cell would put where. */
    Map<Cell, Piece> placedPieces(Setup setup, Cell cell, Piece piece) {
        Map<Cell, Piece> placedPieces = new HashMap<>();
        mirroring
                .images(setup, cell)
                .forEach((image, odd) -> placedPieces.put(image, odd && alternating ? piece.swapped() : piece));
        return placedPieces;
    }

    /** With a piece on the cell and its images, or for null with none. */
    Setup painted(Setup setup, Cell cell, @Nullable Piece piece) {
        Map<Cell, Piece> pieces = new HashMap<>(setup.pieces());
        if (piece == null) {
            pieces.keySet().removeAll(mirroring.images(setup, cell).keySet());
        } else {
            pieces.putAll(placedPieces(setup, cell, piece));
        }
        return setup.withPieces(pieces);
    }

    /** Whether the cell's next images match it. A piece on an axis is its own image, and cannot be of both colours. */
    boolean holdsAt(Setup setup, Cell cell) {
        Piece piece = setup.pieces().get(cell);
        Piece image = piece != null && alternating ? piece.swapped() : piece;
        return mirroring.steps().stream()
                .allMatch(step -> Objects.equals(setup.pieces().get(setup.map(cell, step)), image));
    }
}
