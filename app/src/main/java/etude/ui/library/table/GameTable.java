package etude.ui.library.table;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Game;
import etude.game.Side;
import etude.library.GameColumn;
import etude.library.GameEntry;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.command.MenuEntry;
import etude.ui.widget.Click;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;

/** The rows of games. A column in which no game has anything is left out, and a click on a heading asks for another order. */
final class GameTable extends JTable {
    private static final Set<GameColumn> RIGHT_ALIGNED = EnumSet.of(GameColumn.NUMBER, GameColumn.MOVES);

    private static final Set<GameColumn> GREATEST_FIRST =
            EnumSet.of(GameColumn.DATE, GameColumn.FIRST_RATING, GameColumn.SECOND_RATING);

    record Order(GameColumn column, boolean descending) {}

    private final boolean ofStudy;
    private final Runnable reordered;
    private final Rows model = new Rows();
    private List<GameEntry> all = List.of();
    private List<GameEntry> rows = List.of();
    private List<GameColumn> columns = List.of();
    private List<Game> games = List.of();
    private Order order;

    GameTable(boolean ofStudy, Runnable reordered) {
        this.ofStudy = ofStudy;
        this.reordered = reordered;
        order = ofStudy ? new Order(GameColumn.NUMBER, false) : new Order(GameColumn.DATE, true);
        setModel(model);
        setName("table");
        getAccessibleContext().setAccessibleName(Messages.get("library.games"));
        setFillsViewportHeight(true);
        putClientProperty(
                FlatClientProperties.STYLE,
                "rowHeight: 26; background: $Etude.card; cellMargins: 2,8,2,8; cellFocusColor: #0000;"
                        + " selectionBackground: $Etude.hover; selectionForeground: $Label.foreground; selectionArc: 8;"
                        + " selectionInactiveBackground: $Etude.hover; selectionInactiveForeground: $Label.foreground");
        tableHeader.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Etude.card; foreground: $Etude.muted;"
                        + " separatorColor: $Etude.card; bottomSeparatorColor: $Etude.line; cellMargins: 2,8,2,8");
        tableHeader.setReorderingAllowed(false);
        // Tab leaves the table.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        tableHeader.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int index = columnAtPoint(event.getPoint());
                if (index >= 0) {
                    sortBy(columns.get(index));
                }
            }
        });
    }

    /** Gives it what a double click or Enter does, and its menu. */
    void setCommands(Command open, Menu menu) {
        open.bindTo(this);
        new Command("table.menu", Messages.get("library.tableMenu"), () -> {
                    Rectangle row = getCellRect(Math.max(0, getSelectedRow()), 0, true);
                    menu.popUp(this, row.x, row.y + row.height);
                })
                .key("CONTEXT_MENU")
                .key("shift F10")
                .bindTo(this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int row = rowAtPoint(event.getPoint());
                if (row >= 0 && Click.of(event) == Click.SECONDARY) {
                    if (!isRowSelected(row)) {
                        setRowSelectionInterval(row, row);
                    }
                    menu.popUp(GameTable.this, event.getX(), event.getY());
                } else if (row >= 0 && event.getClickCount() == 2) {
                    open.run();
                }
            }
        });
    }

    MenuEntry sortMenu() {
        return Menu.changing(
                Messages.get("library.sortBy"),
                () -> columns.stream()
                        .map(column -> new Command("table.sort." + column, heading(column), () -> sortBy(column)))
                        .toList());
    }

    Order order() {
        return order;
    }

    private void sortBy(GameColumn column) {
        order = new Order(column, column == order.column() ? !order.descending() : GREATEST_FIRST.contains(column));
        reordered.run();
        scrollRectToVisible(new Rectangle());
    }

    void enter() {
        if (getSelectedRow() < 0 && !rows.isEmpty()) {
            setRowSelectionInterval(0, 0);
        }
        requestFocusInWindow();
    }

    List<GameEntry> selected() {
        return Arrays.stream(getSelectedRows()).mapToObj(rows::get).toList();
    }

    /** What was selected stays so, wherever it is now. */
    @SuppressWarnings("ReferenceEquality") // Sorting and searching keep the list of all.
    void show(List<GameEntry> everything, List<GameEntry> shown) {
        Set<Long> chosen = selected().stream().map(GameEntry::id).collect(Collectors.toSet());
        selectionModel.setValueIsAdjusting(true);
        clearSelection();
        rows = shown;
        if (everything != all) {
            all = everything;
            chooseColumns();
        }
        model.fireTableDataChanged();
        for (int i = 0; i < columns.size(); i++) {
            GameColumn column = columns.get(i);
            // Beside its player, a rating or an accuracy need not say whose it is.
            String heading = switch (column) {
                case FIRST_RATING, SECOND_RATING -> Messages.get("library.rating");
                case FIRST_ACCURACY, SECOND_ACCURACY -> Messages.get("library.accuracy");
                default -> heading(column);
            };
            columnModel
                    .getColumn(i)
                    .setHeaderValue(heading + (column != order.column() ? "" : order.descending() ? " ↓" : " ↑"));
        }
        tableHeader.repaint();
        for (int row = 0, from = 0; !chosen.isEmpty() && row <= rows.size(); row++) {
            if (row == rows.size() || !chosen.contains(rows.get(row).id())) {
                if (from < row) {
                    addRowSelectionInterval(from, row - 1);
                }
                from = row + 1;
            }
        }
        selectionModel.setValueIsAdjusting(false);
    }

    private void chooseColumns() {
        games = all.stream().map(GameEntry::game).distinct().toList();
        List<GameColumn> wanted =
                Stream.of(GameColumn.values()).filter(this::isWanted).toList();
        if (!wanted.equals(columns)) {
            columns = wanted;
            model.fireTableStructureChanged();
            for (int i = 0; i < columns.size(); i++) {
                style(columnModel.getColumn(i), columns.get(i));
            }
        }
    }

    private boolean isWanted(GameColumn column) {
        return switch (column) {
            case NUMBER -> ofStudy;
            case NAME ->
                all.stream()
                        .anyMatch(game ->
                                !game.hasPlayers() || (ofStudy && !game.title().equals(game.name())));
            case GAME -> games.size() > 1;
            default -> all.stream().anyMatch(game -> !column.text(game).isEmpty());
        };
    }

    private void style(TableColumn view, GameColumn column) {
        int alignment = RIGHT_ALIGNED.contains(column) ? SwingConstants.RIGHT : SwingConstants.LEFT;
        DefaultTableCellRenderer cell = new DefaultTableCellRenderer();
        cell.putClientProperty("html.disable", true);
        cell.setHorizontalAlignment(alignment);
        view.setCellRenderer(cell);
        view.setHeaderRenderer((table, value, selected, focused, row, index) -> {
            JLabel label = (JLabel) tableHeader
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(table, value, selected, focused, row, index);
            label.setHorizontalAlignment(alignment);
            return label;
        });
        int width = switch (column) {
            case NAME, FIRST, SECOND, EVENT -> 0;
            case NUMBER -> 56;
            case RESULT, ROUND, GAME, MOVES, FIRST_RATING, SECOND_RATING -> 76;
            case DATE -> 102;
            case FIRST_ACCURACY, SECOND_ACCURACY -> 94;
        };
        // Names and events share what the others leave.
        if (width > 0) {
            view.setMinWidth(UIScale.scale(width));
            view.setMaxWidth(UIScale.scale(width));
        }
    }

    private String heading(GameColumn column) {
        return switch (column) {
            case NUMBER -> "#";
            case NAME -> Messages.get("common.name");
            case FIRST -> sideName(Side.FIRST);
            case SECOND -> sideName(Side.SECOND);
            case RESULT -> Messages.get("library.result");
            case DATE -> Messages.get("library.date");
            case EVENT -> Messages.get("library.event");
            case ROUND -> Messages.get("library.round");
            case GAME -> Messages.get("library.game");
            case MOVES -> Messages.get("library.moves");
            case FIRST_RATING -> Messages.get("library.sideRating", sideName(Side.FIRST));
            case SECOND_RATING -> Messages.get("library.sideRating", sideName(Side.SECOND));
            case FIRST_ACCURACY -> Messages.get("library.sideAccuracy", sideName(Side.FIRST));
            case SECOND_ACCURACY -> Messages.get("library.sideAccuracy", sideName(Side.SECOND));
        };
    }

    private String sideName(Side side) {
        return games.size() == 1
                ? games.get(0).sideName(side)
                : side == Side.FIRST ? Messages.get("library.firstSide") : Messages.get("library.secondSide");
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getValueAt(int row, int column) {
            return columns.get(column).text(rows.get(row));
        }
    }
}
