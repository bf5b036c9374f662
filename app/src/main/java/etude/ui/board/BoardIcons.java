package etude.ui.board;

import com.formdev.flatlaf.util.UIScale;
import etude.game.Game;
import etude.game.Piece;
import etude.game.Side;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javax.swing.Icon;

/** Small boards and single pieces for lists and buttons. They follow the theme, and sizes are before UI scaling. */
public final class BoardIcons {
    private BoardIcons() {}

    /** A board without coordinates, in a square. */
    public static Icon thumbnail(Scene scene, int size) {
        Layout layout = new Layout(scene, false);
        return new VectorIcon(
                size,
                pixels -> layout.fit(pixels, pixels),
                surface -> new ScenePainter(surface, scene, layout, BoardTheme.current()).paintAll());
    }

    public static Icon piece(Game game, Piece piece, int size) {
        return new VectorIcon(
                size,
                pixels -> new AffineTransform(pixels, 0, 0, pixels, pixels / 2.0, pixels / 2.0),
                surface -> GamePainter.of(game).paintPiece(surface, piece, BoardTheme.current()));
    }

    /** The colour of a side's pieces, for bars and graphs. */
    public static Color colour(Game game, Side side) {
        return GamePainter.of(game).colour(side);
    }

    /** A piece in words, for the accessible name of what shows its icon. */
    public static String describe(Game game, Piece piece) {
        return GamePainter.of(game).describe(piece);
    }

    private record VectorIcon(int size, IntFunction<AffineTransform> fit, Consumer<Surface> drawing) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            Graphics2D scaled = (Graphics2D) graphics.create();
            scaled.translate(x, y);
            scaled.transform(fit.apply(getIconWidth()));
            drawing.accept(new GraphicsSurface(scaled));
            scaled.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(size);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
