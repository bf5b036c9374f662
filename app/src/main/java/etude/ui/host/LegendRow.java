package etude.ui.host;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Legend;
import etude.ui.board.BoardIcons;
import etude.ui.widget.BusySign;
import etude.ui.widget.PlainText;
import java.awt.Component;
import java.awt.Font;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** One row that says what the board's signs mean. It is written smaller to fit, and what still does not is left out whole. */
final class LegendRow extends JPanel {
    private static final int GAP = 10;
    private static final List<String> FONTS = List.of("medium.font", "small.font", "mini.font");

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
            JLabel label = PlainText.label(entry.text());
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
        List<Font> fonts = FONTS.stream().map(UIManager::getFont).toList();
        Font font = fonts.stream().filter(this::fits).findFirst().orElse(fonts.get(1));
        int x = 0;
        for (Component entry : getComponents()) {
            if (entry.isVisible()) {
                entry.setFont(font);
                int width = entry.getPreferredSize().width;
                entry.setBounds(x, 0, x + width <= getWidth() ? width : 0, getHeight());
                x += width + UIScale.scale(GAP);
            }
        }
    }

    /** Measured without setting the font, which would ask for another layout. */
    private boolean fits(Font font) {
        int width = -UIScale.scale(GAP);
        for (Component entry : getComponents()) {
            if (entry.isVisible()) {
                String text = entry instanceof JLabel label ? label.getText() : "";
                width += entry.getPreferredSize().width
                        + UIScale.scale(GAP)
                        - getFontMetrics(entry.getFont()).stringWidth(text)
                        + getFontMetrics(font).stringWidth(text);
            }
        }
        return width <= getWidth();
    }
}
