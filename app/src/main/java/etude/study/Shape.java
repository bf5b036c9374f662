package etude.study;

import etude.game.Cell;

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
}
