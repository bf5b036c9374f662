package etude.ui.board;

import etude.game.Game;

/**
 * How far the board is turned clockwise on the screen. A board that cannot stand at that angle takes the nearest one
 * that it can.
 */
public record Orientation(int degrees) {
    public static final Orientation STANDARD = new Orientation(0);

    /** TZAAR's hexagon lying on a side, as Little Golem draws it. */
    public static final Orientation LITTLE_GOLEM = new Orientation(330);

    public Orientation {
        degrees = Math.floorMod(degrees, 360);
    }

    public Orientation flipped() {
        return new Orientation(degrees + 180);
    }

    /** One step further clockwise: a quarter turn in Ataxx, a twelfth in TZAAR. */
    public Orientation rotated(Game game) {
        int step = GamePainter.of(game).rotationStep();
        return new Orientation(nearest(step) + step);
    }

    int nearest(int step) {
        return Math.round(degrees / (float) step) * step;
    }
}
