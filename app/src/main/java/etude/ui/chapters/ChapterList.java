package etude.ui.chapters;

import com.formdev.flatlaf.util.UIScale;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Keys;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.ChapterFilter;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.text.Position;
import org.jspecify.annotations.Nullable;

/** The chapters that pass the filter. A click goes to one, and a drag moves it. */
final class ChapterList extends JList<Integer> {
    private static final Set<KeyStroke> OWN_KEYS = Set.of(Keys.parse("UP"), Keys.parse("DOWN"));

    private final VisibleStudy visible;

    private List<Chapter> chapters = List.of();
    private int current;
    private int dropRow = -1;
    private ChapterFilter filter = ChapterFilter.NONE;
    private boolean showing;

    ChapterList(VisibleStudy visible, ChapterCommands commands) {
        this.visible = visible;

        setName("chapters");
        getAccessibleContext().setAccessibleName(Messages.get("chapters.list"));
        setOpaque(false);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // Every other key keeps its meaning for the study while the list has the focus.
        Arrays.stream(getInputMap().allKeys())
                .filter(key -> !OWN_KEYS.contains(key))
                .forEach(key -> getInputMap().put(key, "none"));
        commands.delete
                .retitled("chapters.delete", Messages.get("common.delete"))
                .key("DELETE")
                .bindTo(this);
        TwoLineCell cell = new TwoLineCell();
        setCellRenderer((list, index, row, selected, focused) -> index < chapters.size()
                ? cell.show(
                        numberOf(index), chapters.get(index).name(), summary(chapters.get(index)), selected, focused)
                : cell);
        setFixedCellWidth(1);
        setFixedCellHeight(cell.show("1", Messages.get("common.name"), Messages.get("chapters.summary"), false, false)
                .getPreferredSize()
                .height);
        addListSelectionListener(event -> {
            if (!showing && getSelectedValue() != null) {
                goTo(getSelectedValue());
            }
        });
        ChapterMouse mouse = new ChapterMouse(visible, this, commands);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    /** Padded with spaces as wide as digits, so that the names stand in line. */
    private String numberOf(int index) {
        int width = Integer.toString(Math.min(99, chapters.size())).length();
        return String.format(Locale.ROOT, "%" + width + "d", index + 1).replace(' ', '\u2007');
    }

    private static String summary(Chapter chapter) {
        String result = chapter.result().orElse("*");
        int moves = chapter.root().mainLine().size();
        return chapter.game().name()
                + (chapter.puzzle() != null
                        ? " · " + Messages.get("chapters.summary.puzzle")
                        : moves == 0 ? "" : " · " + Messages.get("chapters.summary.moves", moves))
                + (result.equals("*") ? "" : " · " + result);
    }

    @SuppressWarnings("ReferenceEquality") // An edit always makes a new list, and a step never does.
    void show(List<Chapter> all, int index) {
        if (all != chapters || index != current) {
            chapters = all;
            current = index;
            fill();
        }
    }

    void setFilter(ChapterFilter changed) {
        filter = changed;
        fill();
    }

    void chooseFirst() {
        if (getModel().getSize() > 0) {
            setSelectedIndex(Math.max(0, getSelectedIndex()));
            requestFocusInWindow();
        }
    }

    private void fill() {
        Integer[] passing = IntStream.range(0, chapters.size())
                .filter(index -> filter.passes(chapters.get(index)))
                .boxed()
                .toArray(Integer[]::new);
        showing = true;
        setListData(passing);
        setSelectedValue(current, true);
        showing = false;
    }

    void goTo(int chapter) {
        if (chapter != current) {
            visible.get().goTo(Cursor.startOf(chapter));
        }
    }

    /** Marks the row that a dragged chapter would take; -1 for none. */
    void showDrop(int row) {
        dropRow = row;
        ensureIndexIsVisible(row);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (dropRow >= 0 && dropRow != getSelectedIndex()) {
            Rectangle row = getCellBounds(dropRow, dropRow);
            int thickness = UIScale.scale(2);
            g.setColor(UiStyles.color("accent"));
            g.fillRect(0, dropRow < getSelectedIndex() ? row.y : row.y + row.height - thickness, row.width, thickness);
        }
    }

    /** Keeps the look and feel, which would select as the mouse is dragged, from acting on the mouse. */
    @Override
    protected void processMouseEvent(MouseEvent event) {
        event.consume();
        super.processMouseEvent(event);
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        event.consume();
        super.processMouseMotionEvent(event);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return chapterAt(event)
                .map(index -> PlainText.text(chapters.get(index).name()))
                .orElse(null);
    }

    /** Turns off the list's search by typing, since letters are commands' keys. */
    @Override
    public int getNextMatch(String prefix, int startIndex, Position.Bias bias) {
        return -1;
    }

    Optional<Integer> chapterAt(MouseEvent event) {
        int row = locationToIndex(event.getPoint());
        return row >= 0 && getCellBounds(row, row).contains(event.getPoint())
                ? Optional.of(getModel().getElementAt(row))
                : Optional.empty();
    }
}
