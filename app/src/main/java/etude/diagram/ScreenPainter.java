package etude.diagram;

import etude.game.Piece;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;

/** Paints boards on the screen again and again, and keeps the latest bare boards and pieces as images to be quick. */
public final class ScreenPainter {
    private final ImageCache bareBoard = new ImageCache(2);
    private final ImageCache pieces = new ImageCache(256);

    /** Paints through a context that is scaled to cells, with the pieces where the sprites have them. */
    public void paint(
            Graphics2D graphics, Layout layout, BoardTheme theme, List<Sprite> sprites, PointerState pointer) {
        bareBoard.paint(
                graphics,
                List.of(layout.boardIdentity(), theme),
                layout.bounds(),
                image -> layout.paintBoard(image, theme));
        new ScenePainter(new GraphicsSurface(graphics, pieces), layout, theme, pointer).paint(sprites);
    }

    /** Paints a scene in which nothing moves or is held. */
    public void paintStill(Graphics2D graphics, Layout layout, BoardTheme theme) {
        paint(graphics, layout, theme, layout.sprites(), PointerState.NONE);
    }

    /** Paints a sign round the origin of a context that is scaled to cells. */
    public void paintSign(Graphics2D graphics, LegendSign sign, BoardTheme theme) {
        sign.drawing().accept(new GraphicsSurface(graphics, null), theme);
    }

    /** Paints a piece round the origin of a context that is scaled to cells. */
    public void paintPiece(Graphics2D graphics, GamePainter painter, Piece piece, BoardTheme theme) {
        Sprite.of(piece, new Point2D.Double()).paint(new GraphicsSurface(graphics, pieces), painter, theme);
    }
}
