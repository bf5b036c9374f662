package etude.format.record;

import etude.game.Cell;
import etude.game.MoveText;
import etude.game.NotationException;
import etude.study.Shape;
import etude.text.Messages;
import java.util.Arrays;
import java.util.List;

/**
 * Shapes as Lichess writes them: the colour's initial, then one cell for a circle or two for an arrow. A label follows
 * its cell after a colon.
 */
public final class ShapeText {
    private ShapeText() {}

    public static String write(Shape shape) {
        return initial(shape.brush())
                + shape.from().name()
                + (shape.isCircle() ? "" : shape.to().name())
                + (shape.isLabel() ? ":" + shape.label() : "");
    }

    /** Throws a {@link NotationException} if the text is no shape. */
    public static Shape parse(String text) {
        String[] parts = text.split(":", 2);
        List<Cell> cells = parts[0].isEmpty() ? List.of() : MoveText.cells(parts[0].substring(1));
        return Arrays.stream(Shape.Brush.values())
                .filter(brush -> !cells.isEmpty() && initial(brush) == Character.toUpperCase(text.charAt(0)))
                .findFirst()
                .map(brush ->
                        new Shape(cells.get(0), cells.get(cells.size() - 1), brush, parts.length > 1 ? parts[1] : ""))
                .orElseThrow(() ->
                        new NotationException(Messages.get("reading.record.noShape", NotationException.quote(text))));
    }

    private static char initial(Shape.Brush brush) {
        return brush.name().charAt(0);
    }
}
