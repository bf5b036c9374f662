package etude.study;

import etude.game.Cell;
import etude.game.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * An arrow drawn on the board, or a circle if both cells are the same.
 *
 * @param label a short text that is drawn on the cell in the circle's place; empty for a plain circle or arrow
 */
public record Shape(Cell from, Cell to, Brush brush, String label) {
    public enum Brush {
        GREEN,
        RED,
        BLUE,
        YELLOW
    }

    public Shape(Cell from, Cell to, Brush brush) {
        this(from, to, brush, "");
    }

    public static Shape label(Cell cell, Brush brush, String text) {
        return new Shape(cell, cell, brush, text);
    }

    /** An arrow for each move, or a circle if it has no origin. A pass has none. */
    public static List<Shape> ofMoves(List<Move> moves, Brush brush) {
        List<Shape> shapes = new ArrayList<>();
        for (Move move : moves) {
            Cell to = move.to();
            if (to != null) {
                shapes.add(new Shape(move.from() == null ? to : move.from(), to, brush));
            }
        }
        return shapes;
    }

    public boolean isLabel() {
        return !label.isEmpty();
    }

    /** Whether it marks one cell, as a label does too. */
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
