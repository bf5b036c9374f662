package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.workspace.Settings;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;

/** Opens the frame where it was last, if that is still on a screen. */
final class WindowBounds extends ComponentAdapter {
    private final Frame frame;
    private final Settings settings;

    private WindowBounds(Frame frame, Settings settings) {
        this.frame = frame;
        this.settings = settings;
    }

    static void track(Frame frame, Settings settings) {
        WindowBounds bounds = new WindowBounds(frame, settings);
        bounds.restore();
        frame.addComponentListener(bounds);
        frame.addWindowStateListener(event -> bounds.remember());
    }

    private void restore() {
        GraphicsEnvironment screens = GraphicsEnvironment.getLocalGraphicsEnvironment();
        Rectangle stored = new Rectangle(
                settings.getInt("window.x", 0),
                settings.getInt("window.y", 0),
                settings.getInt("window.width", 0),
                settings.getInt("window.height", 0));
        boolean visible = !stored.isEmpty()
                && Arrays.stream(screens.getScreenDevices())
                        .map(screen -> screen.getDefaultConfiguration().getBounds())
                        .anyMatch(screen -> screen.contains(stored.getCenterX(), stored.y + UIScale.scale(20)));
        frame.setBounds(visible ? stored : centredIn(screens.getMaximumWindowBounds()));
        if (settings.getBoolean("window.maximized", false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    private static Rectangle centredIn(Rectangle screen) {
        int width = Math.min(screen.width, UIScale.scale(1280));
        int height = Math.min(screen.height, UIScale.scale(820));
        return new Rectangle(
                screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height);
    }

    private void remember() {
        settings.put("window.maximized", (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH);
        if (frame.getExtendedState() == Frame.NORMAL) {
            settings.put("window.x", frame.getX());
            settings.put("window.y", frame.getY());
            settings.put("window.width", frame.getWidth());
            settings.put("window.height", frame.getHeight());
        }
    }

    @Override
    public void componentResized(ComponentEvent event) {
        remember();
    }

    @Override
    public void componentMoved(ComponentEvent event) {
        remember();
    }
}
