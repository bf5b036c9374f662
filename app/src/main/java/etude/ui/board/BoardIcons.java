package etude.ui.board;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import etude.diagram.BoardTheme;
import etude.diagram.GamePainter;
import etude.diagram.Layout;
import etude.diagram.LegendSign;
import etude.diagram.Scene;
import etude.diagram.ScreenPainter;
import etude.game.Piece;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JComponent;

/** Small boards and single pieces for lists and buttons. They follow the theme, and sizes are before UI scaling. */
public final class BoardIcons {
    /** Used on the event thread alone. A list of small boards shows the same few pieces again and again. */
    private static final ScreenPainter PAINTER = new ScreenPainter();

    private static final int SIGN_CELL = 26;

    private BoardIcons() {}

    /** A board without coordinates, in a square. */
    public static Icon thumbnail(Scene scene, int size) {
        Layout layout = new Layout(scene, false);
        return new VectorIcon(
                size,
                size,
                (width, height) -> layout.fit(width, height),
                graphics -> PAINTER.paintStill(graphics, layout, theme()));
    }

    /** A {@link #thumbnail} that shrinks to the room that its layout gives it. */
    public static JComponent shrinking(Scene scene, int least, int usual) {
        Layout layout = new Layout(scene, false);
        JComponent picture = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D scaled = (Graphics2D) graphics.create();
                scaled.transform(layout.fit(getWidth(), getHeight()));
                PAINTER.paintStill(scaled, layout, theme());
                scaled.dispose();
            }
        };
        picture.setMinimumSize(UIScale.scale(new Dimension(least, least)));
        picture.setPreferredSize(UIScale.scale(new Dimension(usual, usual)));
        return picture;
    }

    public static Icon piece(GamePainter painter, Piece piece, int size) {
        return new VectorIcon(
                size,
                size,
                (width, height) -> centred(width, width, height),
                graphics -> PAINTER.paintPiece(graphics, painter, piece, theme()));
    }

    public static Icon sign(LegendSign sign) {
        return new VectorIcon(
                (int) Math.ceil(SIGN_CELL * sign.width()),
                (int) Math.ceil(SIGN_CELL * LegendSign.HEIGHT),
                (width, height) -> centred(UIScale.scale(SIGN_CELL), width, height),
                graphics -> PAINTER.paintSign(graphics, sign, theme()));
    }

    private static AffineTransform centred(double cell, int width, int height) {
        return new AffineTransform(cell, 0, 0, cell, width / 2.0, height / 2.0);
    }

    /** The board's colours that suit the window's look. */
    public static BoardTheme theme() {
        return FlatLaf.isLafDark() ? BoardTheme.DARK : BoardTheme.LIGHT;
    }

    private record VectorIcon(
            int width, int height, BiFunction<Integer, Integer, AffineTransform> fit, Consumer<Graphics2D> drawing)
            implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            Graphics2D scaled = (Graphics2D) graphics.create();
            scaled.translate(x, y);
            scaled.transform(fit.apply(getIconWidth(), getIconHeight()));
            drawing.accept(scaled);
            scaled.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(width);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(height);
        }
    }
}
