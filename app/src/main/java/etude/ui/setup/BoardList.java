package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.fairness.FairnessTally;
import etude.game.Cell;
import etude.game.Position;
import etude.ui.board.BoardIcons;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Small boards to pick from, each with some words beside it. The one that the large board shows is selected. */
public final class BoardList extends JList<BoardList.BoardRow> {
    /**
     * One board of the list.
     *
     * @param changed the cells to highlight
     * @param test its results, for a bar under the title
     */
    public record BoardRow(
            Position position,
            List<Cell> changed,
            String title,
            String detail,
            @Nullable FairnessTally test) {}

    private static final int PADDING = 5;

    private final DefaultListModel<BoardRow> rows = new DefaultListModel<>();
    private final JScrollPane pane = Scrolling.bare(this);
    private final SceneFactory looks;
    private final int thumbnail;
    private boolean following;

    public BoardList(String name, String accessibleName, SceneFactory looks, int thumbnail, Consumer<Position> picked) {
        this.looks = looks;
        this.thumbnail = thumbnail;
        SetupControls.named(this, name, accessibleName);
        setModel(rows);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new BoardRowRenderer());
        setFixedCellWidth(1);
        setFixedCellHeight(UIScale.scale(thumbnail + 2 * PADDING + 4));
        setRequestFocusEnabled(false);
        putClientProperty(FlatClientProperties.STYLE, "background: $Etude.card");
        addListSelectionListener(event -> {
            if (!following && !isSelectionEmpty()) {
                picked.accept(getSelectedValue().position());
            }
        });
    }

    public JComponent component() {
        return pane;
    }

    /** Rows are replaced where they stand, so that the list does not jump while results come in. */
    public void show(List<BoardRow> changed, @Nullable Position onBoard) {
        following = true;
        if (rows.size() > changed.size()) {
            rows.removeRange(changed.size(), rows.size() - 1);
        }
        int selected = -1;
        for (int i = 0; i < changed.size(); i++) {
            if (i < rows.size()) {
                rows.set(i, changed.get(i));
            } else {
                rows.addElement(changed.get(i));
            }
            selected = changed.get(i).position().equals(onBoard) ? i : selected;
        }
        if (selected < 0) {
            clearSelection();
        } else if (selected != getSelectedIndex()) {
            setSelectedIndex(selected);
            ensureIndexIsVisible(selected);
        }
        following = false;
    }

    private final class BoardRowRenderer implements ListCellRenderer<BoardRow> {
        @Override
        public Component getListCellRendererComponent(
                JList<? extends BoardRow> list, BoardRow row, int index, boolean selected, boolean focused) {
            JPanel panel =
                    new JPanel(new MigLayout("insets " + PADDING + ", fill, gap 8 2", "[][grow, fill]", "[center]"));
            panel.putClientProperty(
                    FlatClientProperties.STYLE, "arc: 8; background: " + (selected ? "$Etude.hover" : "$Etude.card"));
            panel.add(
                    new JLabel(BoardIcons.thumbnail(looks.scene(row.position()).withLit(row.changed()), thumbnail)));
            int width = list.getWidth() - UIScale.scale(thumbnail + 2 * PADDING + 8);
            JPanel words = SetupControls.panel("fillx, wrap 1, gapy 2", "[grow, fill]");
            words.add(wrapped(row.title(), "semibold", width), "wmin 0");
            FairnessTally test = row.test();
            if (test != null) {
                ScoreBar bar = new ScoreBar();
                bar.show(looks.painter(test.start().game()), test.first());
                words.add(bar, "height 12!");
            }
            words.add(wrapped(row.detail(), UiStyles.MUTED + " small", width), "wmin 0");
            panel.add(words, "wmin 0, hmin 0");
            panel.setToolTipText(
                    PlainText.text(row.title() + ". " + row.detail().replace("\n", ". ")));
            panel.getAccessibleContext().setAccessibleName(panel.getToolTipText());
            return panel;
        }

        /** A renderer is laid out once, so it must know its width to know its height. */
        private JComponent wrapped(String text, String style, int width) {
            JTextArea area = UiStyles.styled(PlainText.paragraph(text), style);
            area.setSize(Math.max(1, width), Short.MAX_VALUE);
            return area;
        }
    }
}
