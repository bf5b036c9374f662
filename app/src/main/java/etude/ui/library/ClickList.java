package etude.ui.library;

import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.command.Keys;
import etude.ui.widget.Click;
import etude.ui.widget.PlainText;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;

/** A list whose rows are links: a click or Enter follows one. Keys other than Up and Down keep their meaning for the window. */
public final class ClickList<T> extends JList<T> {
    private static final Set<KeyStroke> OWN_KEYS = Set.of(Keys.parse("UP"), Keys.parse("DOWN"));

    private final Function<T, String> tip;
    private Consumer<Optional<T>> pointed = unused -> {};
    private List<T> rows = List.of();

    public ClickList(String name, String accessibleName, Function<T, String> tip, Consumer<T> follow) {
        this.tip = tip;
        setName(name);
        getAccessibleContext().setAccessibleName(accessibleName);
        setOpaque(false);
        setRequestFocusEnabled(false);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFixedCellWidth(1);
        Arrays.stream(getInputMap().allKeys())
                .filter(key -> !OWN_KEYS.contains(key))
                .forEach(key -> getInputMap().put(key, "none"));
        new Command(
                        name + ".follow",
                        Messages.get("library.followRow"),
                        () -> selected().ifPresent(follow))
                .key("ENTER")
                .bindTo(this);
        addListSelectionListener(event -> pointed.accept(selected()));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                rowAt(event).ifPresentOrElse(row -> setSelectedValue(row, false), ClickList.this::clearSelection);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                clearSelection();
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                rowAt(event).filter(row -> Click.of(event) == Click.PRIMARY).ifPresent(follow);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                setSelectedIndex(Math.max(0, getSelectedIndex()));
            }

            @Override
            public void focusLost(FocusEvent event) {
                clearSelection();
            }
        });
    }

    /** Hears which row the pointer or the keyboard is on. */
    public void onPoint(Consumer<Optional<T>> listener) {
        pointed = listener;
    }

    public void show(List<T> changed) {
        if (!changed.equals(rows)) {
            rows = changed;
            DefaultListModel<T> model = new DefaultListModel<>();
            model.addAll(changed);
            setModel(model);

            if (isFocusOwner()) {
                setSelectedIndex(0);
            }
        }
    }

    /** By the rows' own heights, which may differ. */
    @Override
    public Dimension getPreferredScrollableViewportSize() {
        int shown = Math.min(rows.size(), getVisibleRowCount());
        return new Dimension(1, shown == 0 ? 0 : getCellBounds(0, shown - 1).height);
    }

    private Optional<T> selected() {
        return Optional.ofNullable(getSelectedValue());
    }

    private Optional<T> rowAt(MouseEvent event) {
        int row = locationToIndex(event.getPoint());
        return row >= 0 && getCellBounds(row, row).contains(event.getPoint())
                ? Optional.of(rows.get(row))
                : Optional.empty();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return rowAt(event)
                .map(tip)
                .filter(text -> !text.isEmpty())
                .map(PlainText::text)
                .orElse(null);
    }

    /** Under the row's beginning, and so clear of the board. */
    @Override
    public @Nullable Point getToolTipLocation(MouseEvent event) {
        int row = locationToIndex(event.getPoint());
        return rowAt(event)
                .map(unused -> getCellBounds(row, row))
                .map(cell -> new Point(0, cell.y + cell.height))
                .orElse(null);
    }

    /** Letters are commands, not a search. */
    @Override
    public int getNextMatch(String prefix, int startIndex, javax.swing.text.Position.Bias bias) {
        return -1;
    }
}
