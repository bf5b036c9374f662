package etude.ui.widget;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The window's icons, each an SVG file of its name, drawn in its component's text colour. */
public enum Icons implements Icon {
    ADD,
    BACK,
    CLEAR,
    CLOSE,
    DIE,
    EDIT,
    ERASE,
    FIRST,
    FLIP,
    LAST,
    MIRROR,
    MOVE,
    NEXT,
    PLAY,
    PREVIOUS,
    PUZZLE,
    REDO,
    REVIEW,
    ROTATE,
    SEARCH,
    SETTINGS,
    SET_UP,
    SWAP,
    THREAT,
    UNDO,
    UPSIDE_DOWN;

    private record ImageKey(Icons icon, Color ink, int width, double scale) {}

    /** Drawing an SVG takes long enough to be felt when buttons change at every step. */
    private static final Map<ImageKey, BufferedImage> IMAGES = new ConcurrentHashMap<>();

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Color ink = component.isEnabled() ? component.getForeground() : UIManager.getColor("Label.disabledForeground");
        Graphics2D g = (Graphics2D) graphics.create();
        BufferedImage image = IMAGES.computeIfAbsent(
                new ImageKey(this, ink, getIconWidth(), g.getTransform().getScaleX()), this::draw);
        g.translate(x, y);
        AffineTransform toScreen = g.getTransform();
        g.setTransform(new AffineTransform());
        g.drawImage(
                image, (int) Math.round(toScreen.getTranslateX()), (int) Math.round(toScreen.getTranslateY()), null);
        g.dispose();
    }

    /** Parses the SVG files on another thread, so that the first buttons need not wait for them. FlatLaf keeps the result. */
    public static void loadInBackground() {
        Thread loader = new Thread(
                () -> Arrays.stream(values()).forEach(icon -> icon.svg().hasFound()), "Icons");
        loader.setDaemon(true);
        loader.start();
    }

    private FlatSVGIcon svg() {
        return new FlatSVGIcon(Icons.class.getResource(
                "icons/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg"));
    }

    private BufferedImage draw(ImageKey wanted) {
        int pixels = (int) Math.ceil(wanted.width() * wanted.scale());
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.scale(wanted.scale(), wanted.scale());
        svg().setColorFilter(new FlatSVGIcon.ColorFilter(unused -> wanted.ink()))
                .paintIcon(null, g, 0, 0);
        g.dispose();
        return image;
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(16);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
