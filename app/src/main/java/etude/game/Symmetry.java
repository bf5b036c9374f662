package etude.game;

/**
 * A way to map a board onto itself: first mirrored left to right if {@code mirrored}, then turned clockwise.
 *
 * @param degrees from 0 to 359
 */
public record Symmetry(boolean mirrored, int degrees) {
    public static final Symmetry IDENTITY = new Symmetry(false, 0);
}
