package etude.study;

import etude.game.Cell;
import java.util.ArrayList;
import java.util.List;

/** An arrow drawn on the board, or a circle if both cells are the same. */
public record Shape(Cell from, Cell to, Brush brush) {
    public enum Brush {
        GREEN,
        RED,
        BLUE,
        YELLOW
    }

    public boolean isCircle() {
        return from.equals(to);
    }

    /** Draws this among others. Drawing one again erases it, and drawing it in another colour recolours it. */
    public List<Shape> toggledIn(List<Shape> shapes) {
        List<Shape> result = new ArrayList<>(shapes);
        result.removeIf(other -> other.from.equals(from) && other.to.equals(to));
        if (!shapes.contains(this)) {
            result.add(this);
        }
        return result;
    }
}
