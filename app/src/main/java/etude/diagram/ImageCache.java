package etude.diagram;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Keeps the drawings last used as images in the screen's own pixels, so that they are quick and yet sharp at any scale. */
final class ImageCache {
    /** Each image is drawn for a place within its pixel, to this many steps. */
    private static final double STEPS_A_PIXEL = 2;

    private record Key(Object identity, AffineTransform toPixels) {}

    private final Map<Key, BufferedImage> images = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;

    ImageCache(int capacity) {
        this.capacity = capacity;
    }

    /** Paints a drawing that lies within the bounds, through a context that is scaled and shifted but not turned. */
    void paint(Graphics2D graphics, Object identity, Rectangle2D bounds, Consumer<Surface> drawing) {
        AffineTransform toScreen = graphics.getTransform();
        double scaleX = toScreen.getScaleX();
        double scaleY = toScreen.getScaleY();
        double x = Math.round(STEPS_A_PIXEL * toScreen.getTranslateX()) / STEPS_A_PIXEL;
        double y = Math.round(STEPS_A_PIXEL * toScreen.getTranslateY()) / STEPS_A_PIXEL;
        int left = (int) Math.floor(x + scaleX * bounds.getX());
        int top = (int) Math.floor(y + scaleY * bounds.getY());
        int width = (int) (scaleX * bounds.getWidth()) + 2;
        int height = (int) (scaleY * bounds.getHeight()) + 2;
        BufferedImage image = images.computeIfAbsent(
                new Key(identity, new AffineTransform(scaleX, 0, 0, scaleY, x - left, y - top)),
                key -> GraphicsSurface.image(width, height, key.toPixels(), drawing));
        if (images.size() > capacity) {
            images.remove(images.keySet().iterator().next());
        }
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, left, top, null);
        graphics.setTransform(toScreen);
    }
}
