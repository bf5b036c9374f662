package etude.ui.library;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;

/** A cell of a list that lays out components of its own, on a rounded background while it is selected. */
public abstract class ListRow<T> extends JPanel implements ListCellRenderer<T> {
    private boolean selected;

    protected ListRow(MigLayout layout) {
        super(layout);
        setOpaque(false);
    }

    /** Shows a value, and gives it in words. */
    protected abstract String fill(T value);

    @Override
    public final Component getListCellRendererComponent(
            JList<? extends T> list, T value, int index, boolean isSelected, boolean hasFocus) {
        selected = isSelected;
        getAccessibleContext().setAccessibleName(fill(value));
        invalidate();
        return this;
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        if (selected) {
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            g.setColor(UiStyles.color("hover"));
            g.fillRoundRect(0, 0, getWidth(), getHeight(), UIScale.scale(8), UIScale.scale(8));
            g.dispose();
        }
    }
}
