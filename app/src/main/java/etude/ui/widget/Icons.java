package etude.ui.widget;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.util.Locale;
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

    @SuppressWarnings("ImmutableEnumChecker") // It only caches the file, which is read when it is first drawn.
    private final FlatSVGIcon drawing = new FlatSVGIcon(Icons.class.getResource(
                    "icons/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg"))
            .setColorFilter(new FlatSVGIcon.ColorFilter((component, ink) -> component.isEnabled()
                    ? component.getForeground()
                    : UIManager.getColor("Label.disabledForeground")));

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        drawing.paintIcon(component, graphics, x, y);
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
