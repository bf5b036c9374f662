package etude.diagram;

import etude.game.Piece;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Consumer;

/** A piece as it is drawn at one moment: perhaps between cells, squeezed or faint. */
public record Sprite(Piece piece, Point2D at, double width, double height, double opacity) {
    public static Sprite of(Piece piece, Point2D at) {
        return new Sprite(piece, at, 1, 1, 1);
    }

    public Sprite scaled(double across, double down) {
        return new Sprite(piece, at, across, down, opacity);
    }

    Sprite faded(double changed) {
        return new Sprite(piece, at, width, height, changed);
    }

    void paint(Surface surface, GamePainter painter, BoardTheme theme) {
        stamp(surface, List.of(piece, theme), figure -> painter.paintPiece(figure, piece, theme));
    }

    void paintHeight(Surface surface, GamePainter painter) {
        stamp(surface, piece, figure -> painter.paintHeight(figure, piece));
    }

    private void stamp(Surface surface, Object identity, Consumer<Surface> figure) {
        if (width > 0 && height > 0) {
            surface.stamp(identity, figure, new AffineTransform(width, 0, 0, height, at.getX(), at.getY()), opacity);
        }
    }
}
