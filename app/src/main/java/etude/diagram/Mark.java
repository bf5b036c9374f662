package etude.diagram;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Position;
import etude.study.Glyph;
import etude.study.Notes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sign on one cell.
 *
 * @param text one or two characters for a count or a badge; otherwise empty
 */
public record Mark(Cell cell, Style style, String text) {
    public enum Style {
        /** A broken ring round a valuable piece that can be captured. */
        ENDANGERED,
        /** A whole ring round one whose loss may lose the game at once. */
        VITAL,
        /** A number on an empty cell. */
        COUNT,
        /** A glow that draws the eye to the cell. */
        HINT,
        /** A green badge at the cell's corner; a tick if it has no text. */
        GOOD,
        /** An amber badge. */
        DUBIOUS,
        /** A pink badge. */
        INTERESTING,
        /** A blue badge. */
        INACCURATE,
        /** A red badge; a cross if it has no text. */
        BAD
    }

    public static Mark of(Cell cell, Style style) {
        return new Mark(cell, style, "");
    }

    /** The badge that a move's glyph puts on its target. */
    public static Optional<Mark> ofGlyph(@Nullable Move move, Notes notes) {
        Cell target = move == null ? null : move.to();
        return target == null
                ? Optional.empty()
                : Glyph.of(notes).map(glyph -> new Mark(target, styleOf(glyph), glyph.symbol()));
    }

    private static Style styleOf(Glyph glyph) {
        return switch (glyph) {
            case GOOD, BRILLIANT -> Style.GOOD;
            case INTERESTING -> Style.INTERESTING;
            case DUBIOUS -> Style.INACCURATE;
            case MISTAKE -> Style.DUBIOUS;
            case BLUNDER -> Style.BAD;
        };
    }

    /** See {@link GamePainter#tactics}. */
    public static List<Mark> tactics(GamePainter painter, Position position) {
        return position.isOver() ? List.of() : painter.tactics(position);
    }
}
