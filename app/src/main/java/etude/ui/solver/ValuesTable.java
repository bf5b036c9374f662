package etude.ui.solver;

import com.formdev.flatlaf.FlatClientProperties;
import etude.analysis.values.MoveValues;
import etude.diagram.MoveLabel;
import etude.game.Move;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.command.Keys;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableRowSorter;

/** Every legal move, the best first until a heading is clicked or S is pressed. Rows stay put under the pointer. */
final class ValuesTable extends JTable {
    private final ValuesModel model;
    private final Consumer<Optional<Move>> pointed;
    private Optional<Move> hovered = Optional.empty();
    private boolean updating;
    private boolean outdated = true;

    ValuesTable(ValuesModel model, Consumer<Optional<Move>> pointed) {
        super(model);
        this.model = model;
        this.pointed = pointed;
        setName("values.table");
        getAccessibleContext().setAccessibleName(Messages.get("solver.valuesTable"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        putClientProperty(FlatClientProperties.STYLE, "background: $Etude.card; rowHeight: 22; selectionArc: 8");
        getTableHeader()
                .putClientProperty(
                        FlatClientProperties.STYLE,
                        "background: $Etude.card; foreground: $Etude.muted; separatorColor: $Etude.card; font: -1; cellMargins: 2,0,2,0; sortIconPosition: top");
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        setDefaultRenderer(Object.class, new ValueRenderer());
        setRowSorter(new TableRowSorter<>(model) {
            @Override
            public Comparator<?> getComparator(int column) {
                return ValuesModel.ValueCell.ORDER;
            }

            @Override
            protected boolean useToString(int column) {
                return false;
            }
        });
        getSelectionModel().addListSelectionListener(event -> tell());
        followPointerAndFocus();
        leaveKeysToTheWindow();
        bind(new Command("values.sort", Messages.get("solver.sortByNextColumn"), this::sortByNext).key("S"));
    }

    /** A table's built-in keys are in its WHEN_ANCESTOR_OF_FOCUSED_COMPONENT map, so that is where to override them. */
    void bind(Command command) {
        command.keys()
                .forEach(key -> getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(key, command.id()));
        getActionMap().put(command.id(), command);
    }

    private void followPointerAndFocus() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                hover(moveAt(rowAtPoint(event.getPoint())));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hover(Optional.empty());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                reselect(selected());
            }

            @Override
            public void focusLost(FocusEvent event) {
                tell();
            }
        });
    }

    /** Left and Right still step through the game, and Tab moves on. */
    private void leaveKeysToTheWindow() {
        Stream.of("LEFT", "RIGHT", "ESCAPE", "SPACE")
                .map(Keys::parse)
                .forEach(key -> getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(key, "none"));
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    void show(MoveValues values) {
        // A selection on the first row stays there, whichever move is best by now.
        Optional<Move> chosen = getSelectedRow() == 0 && hasFocus() ? Optional.empty() : selected();
        updating = true;
        model.show(values, hovered.isPresent());
        outdated = false;
        updating = false;
        reselect(chosen);
    }

    /** Keeps the rows, greyed, until the new position's arrive: a blank in between would flicker. */
    void outdate() {
        hover(Optional.empty());
        outdated = true;
        clearSelection();
        repaint();
    }

    private void reselect(Optional<Move> move) {
        int row = move.map(model::rowOf)
                .filter(found -> found >= 0)
                .map(this::convertRowIndexToView)
                .orElse(hasFocus() ? 0 : -1);
        if (row >= 0 && row < getRowCount() && !outdated) {
            setRowSelectionInterval(row, row);
        }
        tell();
    }

    Optional<Move> selected() {
        return moveAt(getSelectedRow());
    }

    private Optional<Move> moveAt(int row) {
        return row < 0 || outdated ? Optional.empty() : Optional.of(model.move(convertRowIndexToModel(row)));
    }

    private void hover(Optional<Move> move) {
        if (!move.equals(hovered)) {
            hovered = move;
            tell();
        }
    }

    private void tell() {
        if (!updating) {
            pointed.accept(hovered.or(() -> hasFocus() ? selected() : Optional.empty()));
        }
    }

    private void sortByNext() {
        List<? extends RowSorter.SortKey> keys = getRowSorter().getSortKeys();
        int column = keys.isEmpty() ? 0 : (keys.get(0).getColumn() + 1) % getColumnCount();
        getRowSorter().setSortKeys(List.of(new RowSorter.SortKey(column, SortOrder.ASCENDING)));
        scrollRectToVisible(getCellRect(Math.max(0, getSelectedRow()), 0, true));
    }

    /** The last column, which says what a move loses, has the colour of that. */
    private final class ValueRenderer extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object cell, boolean selected, boolean focused, int row, int column) {
            setForeground(
                    outdated
                            ? UiStyles.color("muted")
                            : column == getColumnCount() - 1 ? colour(model.tier(convertRowIndexToModel(row))) : null);
            setHorizontalAlignment(column == 0 ? LEADING : CENTER);
            return super.getTableCellRendererComponent(table, cell, selected, false, row, column);
        }

        private static Color colour(MoveLabel.Tier tier) {
            return switch (tier) {
                case BEST, GOOD -> UiStyles.color("good");
                case INACCURACY, MISTAKE -> UiStyles.color("warning");
                case BLUNDER -> UiStyles.color("bad");
            };
        }
    }
}
