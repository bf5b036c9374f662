package etude.diagram;

/**
 * How far the board is turned clockwise on the screen. A board that cannot stand at that angle takes the nearest one
 * that it can.
 */
public record Orientation(int degrees) {
    public static final Orientation STANDARD = new Orientation(0);

    /** The orientation in which some site or book draws a game. */
    public record Named(String id, String title, Orientation orientation) {}

    public Orientation {
        degrees = Math.floorMod(degrees, 360);
    }

    public Orientation flipped() {
        return new Orientation(degrees + 180);
    }

    /** One step further clockwise, by the game's own step. */
    public Orientation rotated(GamePainter painter) {
        int step = painter.rotationStep();
        return new Orientation(nearest(step) + step);
    }

    int nearest(int step) {
        return Math.round(degrees / (float) step) * step;
    }
}
