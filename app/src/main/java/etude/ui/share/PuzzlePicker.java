package etude.ui.share;

import com.formdev.flatlaf.util.UIScale;
import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.KeyboardFocusManager;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;

/** A list of puzzles to tick, beside the board of the one that is selected. */
final class PuzzlePicker extends JPanel {
    private static final int PREVIEW = 200;
    private static final List<String> HEADINGS = List.of(
            Messages.get("share.worksheet.column.chosen"),
            Messages.get("share.worksheet.column.name"),
            Messages.get("share.worksheet.column.goal"),
            Messages.get("share.worksheet.column.difficulty"));
    private static final List<Class<?>> TYPES = List.of(Boolean.class, String.class, String.class, Integer.class);

    private final List<Puzzle> puzzles;
    private final JTable table;
    private final JLabel count = UiStyles.styled(new JLabel(), UiStyles.MUTED);

    PuzzlePicker(List<Puzzle> puzzles, boolean ticked, SceneFactory looks) {
        super(new MigLayout("insets 0, fill", "[grow]12[]", "[grow][]"));
        this.puzzles = puzzles;
        table = table(puzzles, ticked);
        JLabel preview = new JLabel();
        table.getSelectionModel().addListSelectionListener(event -> {
            if (table.getSelectedRow() >= 0) {
                preview.setIcon(BoardIcons.thumbnail(
                        looks.scene(at(table.getSelectedRow()).start()), PREVIEW));
            }
        });
        table.getModel().addTableModelListener(event -> recount());
        table.changeSelection(0, 0, false, false);
        Command toggle = new Command("worksheet.toggle", Messages.get("share.worksheet.toggle"), this::toggleSelected)
                .key("SPACE");
        toggle.bindTo(table);
        add(new JScrollPane(table), "grow, w 430, h 280");
        add(preview, "top, wrap");
        add(
                Buttons.of(new Command("worksheet.all", Messages.get("share.worksheet.tickAll"), () -> tickAll(true))),
                "span, split 3");
        add(Buttons.of(new Command("worksheet.none", Messages.get("share.worksheet.tickNone"), () -> tickAll(false))));
        add(count, "gapleft 8, growx");
        recount();
    }

    /** In the order in which the list is sorted. */
    List<Puzzle> chosen() {
        return IntStream.range(0, table.getRowCount())
                .filter(this::isTicked)
                .mapToObj(this::at)
                .toList();
    }

    private static JTable table(List<Puzzle> puzzles, boolean ticked) {
        DefaultTableModel model = new DefaultTableModel(HEADINGS.toArray(), 0) {
            @Override
            public Class<?> getColumnClass(int column) {
                return TYPES.get(column);
            }

            @Override
            public boolean isCellEditable(int row, int column) {
                return column == 0;
            }
        };
        for (Puzzle puzzle : puzzles) {
            int difficulty = puzzle.spec().difficulty();
            model.addRow(new Object[] {
                ticked, PlainText.text(puzzle.chapter().name()), puzzle.shortGoal(), difficulty > 0 ? difficulty : null
            });
        }
        JTable table = new JTable(model);
        table.setName("worksheet.puzzles");
        table.getAccessibleContext().setAccessibleName(Messages.get("share.worksheet.puzzles"));
        table.setAutoCreateRowSorter(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(48));
        table.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(200));
        // Tab leaves the list, where it would visit every cell.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return table;
    }

    private Puzzle at(int row) {
        return puzzles.get(table.convertRowIndexToModel(row));
    }

    private boolean isTicked(int row) {
        return Boolean.TRUE.equals(table.getValueAt(row, 0));
    }

    private void toggleSelected() {
        int[] rows = table.getSelectedRows();
        boolean ticked = !Arrays.stream(rows).allMatch(this::isTicked);
        Arrays.stream(rows).forEach(row -> table.setValueAt(ticked, row, 0));
    }

    private void tickAll(boolean ticked) {
        IntStream.range(0, table.getRowCount()).forEach(row -> table.setValueAt(ticked, row, 0));
    }

    private void recount() {
        count.setText(Messages.get("share.worksheet.count", chosen().size(), puzzles.size()));
    }
}
