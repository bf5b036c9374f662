package etude.diagram;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws with Java 2D, in a graphics context that is already scaled to cells. */
final class GraphicsSurface implements Surface {

    /** A cell, and room for a shadow or the top of a stack. */
    private static final Rectangle2D STAMP_BOUNDS = new Rectangle2D.Double(-0.6, -0.6, 1.2, 1.2);

    /** Loaded with the first text, which the welcome screen's boards do without. */
    private static final class TextFont {
        /** Text is laid out large and scaled down, since font metrics are coarse at sizes below one. */
        static final Font FONT = new Font(
                BundledFont.install(FlatInterFont.STYLE_BOLD) ? FlatInterFont.FAMILY : Font.SANS_SERIF, Font.BOLD, 100);
    }

    private final Graphics2D graphics;
    private final @Nullable ImageCache stamps;

    /** A surface whose stamps, which must then fit a cell, are kept as images. */
    GraphicsSurface(Graphics2D graphics, @Nullable ImageCache stamps) {
        this.graphics = graphics;
        this.stamps = stamps;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    /** A drawing on a transparent image, under a transform from cells to pixels. */
    static BufferedImage image(int width, int height, AffineTransform toPixels, Consumer<Surface> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.transform(toPixels);
        drawing.accept(new GraphicsSurface(graphics, null));
        graphics.dispose();
        return image;
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    @Override
    public void fill(Shape shape, Color top, Color bottom) {
        Rectangle2D bounds = shape.getBounds2D();
        graphics.setPaint(new GradientPaint(0, (float) bounds.getMinY(), top, 0, (float) bounds.getMaxY(), bottom));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, double size, Color colour) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y + BASELINE * size);
        graphics.scale(size / TextFont.FONT.getSize(), size / TextFont.FONT.getSize());
        graphics.setFont(TextFont.FONT);
        graphics.setColor(colour);
        double width = TextFont.FONT
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
        graphics.drawString(text, (float) -width / 2, 0);
        graphics.setTransform(before);
    }

    @Override
    public void stamp(Object identity, Consumer<Surface> figure, AffineTransform place, double opacity) {
        Graphics2D placed = (Graphics2D) graphics.create();
        placed.transform(place);
        if (opacity < 1) {
            placed.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        }
        if (stamps != null && place.getScaleX() == 1 && place.getScaleY() == 1) {
            stamps.paint(placed, identity, STAMP_BOUNDS, figure);
        } else {
            figure.accept(new GraphicsSurface(placed, null));
        }
        placed.dispose();
    }
}
