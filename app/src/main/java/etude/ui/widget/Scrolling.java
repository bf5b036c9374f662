package etude.ui.widget;

import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** Scroll panes for panels that paint their own background. */
public final class Scrolling {
    private Scrolling() {}

    /** One with no border or background, that scrolls only up and down. */
    public static JScrollPane bare(JComponent view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        pane.getVerticalScrollBar().setOpaque(false);
        return pane;
    }
}
