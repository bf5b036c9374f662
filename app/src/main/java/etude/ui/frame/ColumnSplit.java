package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.workspace.Settings;
import java.awt.Component;
import java.awt.Dimension;
import java.util.function.IntUnaryOperator;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/**
 * A column beside the rest. It has the width that the user dragged it to, or else its usual one. In a narrow window it gives
 * way to the rest, and it grows back when there is room again.
 */
final class ColumnSplit extends JSplitPane {
    /**
     * Widths are before UI scaling.
     *
     * @param setting holds the width that the user chose
     * @param usual from the width of the column and the rest together
     */
    record Column(JComponent view, String setting, int least, IntUnaryOperator usual) {}

    private final Settings settings;
    private final Column column;
    private final Component rest;
    private boolean fitting;

    private ColumnSplit(Settings settings, Column column, JComponent rest, boolean leading) {
        super(HORIZONTAL_SPLIT, true, leading ? column.view : rest, leading ? rest : column.view);
        this.settings = settings;
        this.column = column;
        this.rest = rest;
        column.view.setMinimumSize(UIScale.scale(new Dimension(column.least, 0)));
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> rememberDrag());
    }

    static ColumnSplit leftOf(JComponent rest, Column column, Settings settings) {
        return new ColumnSplit(settings, column, rest, true);
    }

    static ColumnSplit rightOf(JComponent rest, Column column, Settings settings) {
        return new ColumnSplit(settings, column, rest, false);
    }

    private int room() {
        return getWidth() - getDividerSize();
    }

    /** Turns the column's width into the divider's place, and back. */
    private int fromTheLeft(int distance) {
        return rest.equals(getRightComponent()) ? distance : room() - distance;
    }

    private void rememberDrag() {
        if (!fitting && isShowing()) {
            settings.put(column.setting, UIScale.unscale(fromTheLeft(getDividerLocation())));
        }
    }

    @Override
    public void doLayout() {
        int wanted = UIScale.scale(settings.getInt(column.setting, column.usual.applyAsInt(UIScale.unscale(room()))));
        int width = Math.max(UIScale.scale(column.least), Math.min(wanted, room() - rest.getMinimumSize().width));
        fitting = true;
        super.doLayout();
        if (room() > width && getDividerLocation() != fromTheLeft(width)) {
            setDividerLocation(fromTheLeft(width));
            super.doLayout();
        }
        fitting = false;
    }
}
