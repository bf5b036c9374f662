package etude.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable draft of a position, which need not be a possible one. */
public interface Setup {
    Game game();

    /** Every cell of the board, obstacles included. */
    List<Cell> cells();

    /** What stands where; an empty cell is absent. */
    Map<Cell, Piece> pieces();

    Side sideToMove();

    Setup withPieces(Map<Cell, Piece> pieces);

    Setup withSideToMove(Side side);

    /** The symmetries of the empty board, the identity first. */
    List<Symmetry> symmetries();

    /** Where one of the {@link #symmetries} takes a cell. */
    Cell map(Cell cell, Symmetry symmetry);

    /** Errors and warnings, in words. */
    List<SetupProblem> problems();

    /**
     * The position that this draft describes.
     *
     * @throws NotationException naming the first fatal problem
     */
    Position toPosition(Set<HouseRule> rules);

    /** The position text. */
    String text();

    /** Puts a piece on a cell, or with null clears it. */
    default Setup with(Cell cell, @Nullable Piece piece) {
        Map<Cell, Piece> changed = new HashMap<>(pieces());
        changed.compute(cell, (unusedCell, unusedPiece) -> piece);
        return withPieces(changed);
    }

    default Setup transformed(Symmetry symmetry) {
        Map<Cell, Piece> moved = new HashMap<>();
        pieces().forEach((cell, piece) -> moved.put(map(cell, symmetry), piece));
        return withPieces(moved);
    }

    /** A move's image. Its text names its cells, the origin first. */
    default Move map(Move move, Symmetry symmetry) {
        Cell from = move.from();
        Cell to = move.to();
        if (to == null) {
            return move;
        }
        Cell fromImage = from == null ? null : map(from, symmetry);
        Cell toImage = map(to, symmetry);
        String cells = (from == null ? "" : from.name()) + to.name();
        String images = (fromImage == null ? "" : fromImage.name()) + toImage.name();
        return new Move(fromImage, toImage, move.text().replace(cells, images));
    }

    /** Gives every piece to the other side, and leaves the side to move. */
    default Setup withColoursSwapped() {
        Map<Cell, Piece> swapped = new HashMap<>();
        pieces().forEach((cell, piece) -> swapped.put(cell, piece.swapped()));
        return withPieces(swapped);
    }

    /** One of this draft's rotations and reflections, the same whichever of them is asked. */
    default Setup canonical() {
        return symmetries().stream()
                .map(this::transformed)
                .map(image -> Map.entry(image.text(), image))
                .min(Map.Entry.comparingByKey())
                .orElseThrow()
                .getValue();
    }
}
