package etude.ui.board;

import etude.game.Piece;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;

/** A piece as it is drawn at one moment: perhaps between cells, squeezed or faint. */
record Sprite(Piece piece, Point2D at, double width, double height, double opacity) {
    static Sprite of(Piece piece, Point2D at) {
        return new Sprite(piece, at, 1, 1, 1);
    }

    Sprite scaled(double across, double down) {
        return new Sprite(piece, at, across, down, opacity);
    }

    Sprite faded(double changed) {
        return new Sprite(piece, at, width, height, changed);
    }

    void paint(Surface surface, GamePainter painter, BoardTheme theme) {
        if (width > 0 && height > 0) {
            AffineTransform place = new AffineTransform(width, 0, 0, height, at.getX(), at.getY());
            surface.stamp(List.of(piece, theme), figure -> painter.paintPiece(figure, piece, theme), place, opacity);
        }
    }
}
