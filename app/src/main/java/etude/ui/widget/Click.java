package etude.ui.widget;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** What a mouse click means, which only this class works out. On macOS, Ctrl with the left button is a right click. */
public enum Click {
    /** Selects, plays and opens. */
    PRIMARY,
    /** Opens a menu, or draws on the board. */
    SECONDARY,
    OTHER;

    /** For a press, a release or a click. A drag keeps the meaning of its press, though Ctrl be let go on the way. */
    public static Click of(MouseEvent event) {
        return of(event, SystemInfo.isMacOS);
    }

    static Click of(MouseEvent event, boolean macOs) {
        if (SwingUtilities.isRightMouseButton(event) || isControlClick(event, macOs)) {
            return SECONDARY;
        }
        return SwingUtilities.isLeftMouseButton(event) ? PRIMARY : OTHER;
    }

    /** Whether Ctrl is held for its own sake, and not to make a right click of a left one. */
    public static boolean hasControlModifier(MouseEvent event) {
        return event.isControlDown() && !isControlClick(event, SystemInfo.isMacOS);
    }

    /** macOS marks only the press as a popup trigger, and not the release or the click that follow. */
    private static boolean isControlClick(MouseEvent event, boolean macOs) {
        return event.getButton() == MouseEvent.BUTTON1 && (event.isPopupTrigger() || (macOs && event.isControlDown()));
    }
}
