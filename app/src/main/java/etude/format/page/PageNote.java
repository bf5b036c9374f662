package etude.format.page;

import etude.diagram.MoveArrow;
import etude.game.Cell;
import etude.game.Line;
import etude.study.MovePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Etude's own words on a page: an explanation, or a part of an outline.
 *
 * @param start where in the chapter its lines begin. A threat's begins there with the turn handed over
 * @param arrows for the position after the turn that it explains
 */
public record PageNote(
        MovePath start, String title, List<List<Span>> paragraphs, List<TitledLine> lines, List<MoveArrow> arrows) {
    /** Some words of a paragraph. They light up their cells, and show their link on the board, if they have any. */
    public record Span(
            String text, List<Cell> cells, @Nullable Link link) {}

    /** A line to step through, which opens after so many of its moves. */
    public record Link(Line line, int played) {}

    public record TitledLine(String title, Line line) {}
}
