package etude.diagram;

import etude.game.Piece;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** A scene as a picture, drawn by the window's own painter. It needs no display, and serves any thread. */
public final class Diagram {
    private final BoardTheme theme;
    private final Layout layout;
    private final int width;
    private final int height;

    /** A diagram whose longer side is {@code size} pixels. */
    public Diagram(Scene scene, BoardTheme theme, int size) {
        this.theme = theme;
        this.layout = new Layout(scene, true);
        Rectangle2D bounds = layout.bounds();
        double scale = size / Math.max(bounds.getWidth(), bounds.getHeight());
        this.width = (int) Math.round(scale * bounds.getWidth());
        this.height = (int) Math.round(scale * bounds.getHeight());
    }

    /** One piece alone, on a transparent square of {@code size} pixels. */
    public static BufferedImage ofPiece(GamePainter painter, Piece piece, BoardTheme theme, int size) {
        AffineTransform toPixels = new AffineTransform(size, 0, 0, size, size / 2.0, size / 2.0);
        return GraphicsSurface.image(size, size, toPixels, surface -> painter.paintPiece(surface, piece, theme));
    }

    /** Transparent outside the board. */
    public BufferedImage image() {
        return GraphicsSurface.image(
                width, height, layout.fit(width, height), surface -> ScenePainter.paintStill(surface, layout, theme));
    }

    public String svg() {
        return new SvgSheet(theme).document(layout, width, height);
    }
}
