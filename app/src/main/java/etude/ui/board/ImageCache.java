package etude.ui.board;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a drawing that seldom changes as an image in the screen's own pixels, so that it stays sharp at any scale. */
final class ImageCache {
    private record Key(Object identity, AffineTransform toPixels) {}

    private @Nullable Key key;
    private @Nullable BufferedImage image;

    /** Paints the drawing, which lies within the bounds, and draws it anew only if its identity or its scale has changed. */
    void paint(Graphics2D graphics, Object identity, Rectangle2D bounds, Consumer<Surface> drawing) {
        AffineTransform toScreen = graphics.getTransform();
        Rectangle area = toScreen.createTransformedShape(bounds).getBounds();
        AffineTransform toPixels = AffineTransform.getTranslateInstance(-area.x, -area.y);
        toPixels.concatenate(toScreen);
        Key wanted = new Key(identity, toPixels);
        if (!wanted.equals(key)) {
            key = wanted;
            image = GraphicsSurface.image(Math.max(1, area.width), Math.max(1, area.height), toPixels, drawing);
        }
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, area.x, area.y, null);
        graphics.setTransform(toScreen);
    }
}
