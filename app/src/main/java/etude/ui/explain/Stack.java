package etude.ui.explain;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.Scrollable;

/** Puts components under each other at its full width. Each learns that width first, so text that wraps gets its true height. */
public class Stack extends JPanel implements Scrollable {
    private static final int SCROLL_STEP = 16;

    private final int gap;

    public Stack(int gap) {
        super(null);
        this.gap = gap;
        setOpaque(false);
    }

    @Override
    public void doLayout() {
        int needed = arrange();
        // The height was asked for before the width was known.
        if (needed != getHeight() && getParent() instanceof JViewport viewport) {
            viewport.revalidate();
        }
    }

    private int arrange() {
        Insets insets = getInsets();
        int width = getWidth() - insets.left - insets.right;
        int y = insets.top;
        int space = 0;
        for (Component child : getComponents()) {
            if (child.isVisible()) {
                child.setSize(width, Math.max(1, child.getHeight()));
                child.setBounds(insets.left, y + space, width, child.getPreferredSize().height);
                y += space + child.getHeight();
                space = UIScale.scale(gap);
            }
        }
        return y + insets.bottom;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, arrange());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(SCROLL_STEP);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
