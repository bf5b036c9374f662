package etude.ui.explain;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.ScrollableColumn;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.JViewport;

/** Puts components under each other at its full width. Each learns that width first, so text that wraps gets its true height. */
public class VerticalStack extends ScrollableColumn {

    private final int gap;

    public VerticalStack(int gap) {
        this.gap = gap;
        setLayout(null);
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
}
