package etude.ui.host;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Legend;
import etude.ui.board.BoardIcons;
import etude.ui.widget.BusySign;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** One row that says what the board's signs mean. An entry that does not fit is left out whole. */
final class LegendRow extends JPanel {
    private static final int GAP = 10;

    private final BusySign busy = new BusySign("legend.busy");
    private Legend legend = Legend.NONE;

    LegendRow() {
        super(null);
        setName("legend");
        setOpaque(false);
        busy.setVisible(false);
        add(busy);
    }

    void show(Legend changed) {
        if (changed.equals(legend)) {
            return;
        }
        legend = changed;
        busy.setVisible(changed.busy());
        while (getComponentCount() > 1) {
            remove(1);
        }
        for (Legend.Entry entry : changed.entries()) {
            JLabel label = UiStyles.styled(PlainText.label(entry.text()), "medium");
            label.setIcon(entry.sign() == null ? null : BoardIcons.sign(entry.sign()));
            add(label);
        }
        String words = changed.entries().stream().map(Legend.Entry::text).collect(Collectors.joining(" · "));
        getAccessibleContext().setAccessibleName(words);
        setToolTipText(words.isEmpty() ? null : PlainText.text(words));
        doLayout();
        repaint();
    }

    @Override
    public void doLayout() {
        int x = 0;
        for (Component entry : getComponents()) {
            if (entry.isVisible()) {
                int width = entry.getPreferredSize().width;
                entry.setBounds(x, 0, x + width <= getWidth() ? width : 0, getHeight());
                x += width + UIScale.scale(GAP);
            }
        }
    }
}
