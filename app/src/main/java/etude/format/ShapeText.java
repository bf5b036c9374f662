package etude.format;

import etude.game.Cell;
import etude.game.MoveText;
import etude.study.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Shapes as Lichess writes them: the colour's initial, then one cell for a circle or two for an arrow. */
final class ShapeText {
    private ShapeText() {}

    static String write(Shape shape) {
        return initial(shape.brush())
                + shape.from().name()
                + (shape.isCircle() ? "" : shape.to().name());
    }

    static Optional<Shape> parse(String text) {
        List<Cell> cells = text.isEmpty() ? List.of() : MoveText.cells(text.substring(1));
        return Arrays.stream(Shape.Brush.values())
                .filter(brush -> !cells.isEmpty() && initial(brush) == Character.toUpperCase(text.charAt(0)))
                .findFirst()
                .map(brush -> new Shape(cells.get(0), cells.get(cells.size() - 1), brush));
    }

    private static char initial(Shape.Brush brush) {
        return brush.name().charAt(0);
    }
}
