package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Piece;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints, erases, moves and stacks a draft's pieces, with symmetry. A stroke is one step to undo. */
public final class DraftBrush {
    private final SetupSession draft;
    private BrushSymmetry symmetry = BrushSymmetry.PLAIN;
    private boolean strokeErases;

    public DraftBrush(SetupSession draft) {
        this.draft = draft;
    }

    /** Sets the symmetry, and whether the images are {@code alternating} in colour, as a fair start needs. */
    public void setMirroring(SymmetryMode mirroring, boolean alternating) {
        symmetry = new BrushSymmetry(mirroring, alternating);
    }

    public BrushSymmetry symmetry() {
        return symmetry;
    }

    /** What painting a piece on the cell would put where. */
    public Map<Cell, Piece> placedPieces(Cell cell, Piece piece) {
        return symmetry.placedPieces(draft.setup(), cell, piece);
    }

    /** Paints a piece, or with null erases. A stroke that {@code starts} on just that piece erases too. */
    public void paint(Cell cell, @Nullable Piece piece, boolean starts) {
        if (starts) {
            draft.endStep();
            strokeErases = piece != null && piece.equals(draft.setup().pieces().get(cell));
        }
        draft.extend(symmetry.painted(draft.setup(), cell, strokeErases ? null : piece));
    }

    public void move(Cell from, Cell to) {
        Piece piece = draft.setup().pieces().get(from);
        if (piece != null && !from.equals(to)) {
            draft.set(symmetry.painted(symmetry.painted(draft.setup(), from, null), to, piece));
        }
    }

    /** Makes a stack taller or lower. */
    public void raise(Cell cell, int steps, int tallest) {
        Piece piece = draft.setup().pieces().get(cell);
        if (piece != null) {
            int height = Math.max(1, Math.min(tallest, piece.height() + steps));
            draft.set(symmetry.painted(draft.setup(), cell, new Piece(piece.side(), piece.kind(), height)));
        }
    }
}
