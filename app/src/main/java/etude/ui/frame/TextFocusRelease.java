package etude.ui.frame;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JSpinner;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Takes the keys from a text box when the user clicks anywhere else, also on what takes no focus of its own. */
final class TextFocusRelease implements AWTEventListener {
    private final JFrame frame;
    private final Runnable focusHome;

    TextFocusRelease(JFrame frame, Runnable focusHome) {
        this.frame = frame;
        this.focusHome = focusHome;
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED
                && event.getSource() instanceof Component pressed
                && SwingUtilities.isDescendingFrom(pressed, frame.getContentPane())
                && frame.getFocusOwner() instanceof JTextComponent text
                && !SwingUtilities.isDescendingFrom(pressed, boxOf(text))) {
            // This runs first, so a control that wants the focus still gets it.
            focusHome.run();
        }
    }

    /** With its scroll bar or spinner buttons. */
    private static Component boxOf(JTextComponent text) {
        Container parent = text.getParent();
        return parent instanceof JViewport || parent instanceof JSpinner.DefaultEditor ? parent.getParent() : text;
    }
}
