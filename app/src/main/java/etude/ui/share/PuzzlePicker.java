package etude.ui.share;

import com.formdev.flatlaf.util.UIScale;
import etude.puzzle.Puzzle;
import etude.study.Study;
import etude.task.Job;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumn;
import net.miginfocom.swing.MigLayout;

/** The puzzles of a study or a pack, to tick, over the board of the one that is selected. All are ticked at first. */
final class PuzzlePicker extends JPanel {
    private static final int THUMBNAIL = 120;
    private static final int SORT_ARROW = 16;

    /** @param name is also the title of what is exported */
    record PuzzleSet(String name, Job<List<Puzzle>> puzzles) {}

    private final List<PuzzleSet> sets;
    private final JComboBox<String> source = PlainComboBoxes.box("export.source", Messages.get("share.puzzles.source"));
    private final PuzzleTicks ticks = new PuzzleTicks();
    private final JTable table = new JTable(ticks);
    private final JTextArea count = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final Worker worker = new Worker("Reading puzzles", SwingUtilities::invokeLater);
    private boolean asked;

    PuzzlePicker(List<PuzzleSet> sets, SceneFactory looks) {
        super(new MigLayout("insets 0, fill, wrap", "[grow, fill]", "[][grow, fill][]"));
        this.sets = sets;
        sets.forEach(set -> source.addItem(set.name()));
        source.addActionListener(event -> load());
        prepareTable();
        JLabel board = new JLabel();
        table.getSelectionModel()
                .addListSelectionListener(event -> board.setIcon(
                        table.getSelectedRow() < 0
                                ? null
                                : BoardIcons.thumbnail(
                                        looks.scene(ticks.puzzle(table.convertRowIndexToModel(table.getSelectedRow()))
                                                .start()),
                                        THUMBNAIL)));
        count.setName("export.count");
        ticks.addTableModelListener(
                event -> count.setText(Messages.get("share.puzzles.count", ticks.tickCount(), ticks.getRowCount())));

        JPanel foot = new JPanel(new MigLayout("insets 0, fillx", "[grow][]", "[][][grow, top]"));
        foot.add(tickAll("export.all", Messages.get("share.puzzles.tickAll"), true), "cell 0 0");
        foot.add(tickAll("export.none", Messages.get("share.puzzles.tickNone"), false), "cell 0 0");
        foot.add(count, "cell 0 1, growx, wmin 0");
        foot.add(
                UiStyles.styled(PlainText.paragraph(Messages.get("share.puzzles.hint")), "small " + UiStyles.MUTED),
                "cell 0 2, growx, wmin 0");
        foot.add(board, "cell 1 0 1 3, w " + THUMBNAIL + "!, h " + THUMBNAIL + "!");
        add(source, "wmin 0");
        add(new JScrollPane(table), "w 0:0:, h 0:0:");
        add(foot, "w 0:0:");
    }

    private void prepareTable() {
        table.setName("export.puzzles");
        table.getAccessibleContext().setAccessibleName(Messages.get("share.part.puzzles"));
        table.setAutoCreateRowSorter(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(28));
        TableColumn difficulty = table.getColumnModel().getColumn(3);
        Component heading = table.getTableHeader()
                .getDefaultRenderer()
                .getTableCellRendererComponent(table, difficulty.getHeaderValue(), false, false, -1, 3);
        difficulty.setMinWidth(heading.getPreferredSize().width + UIScale.scale(SORT_ARROW));
        difficulty.setMaxWidth(difficulty.getMinWidth());
        // Tab leaves the list, where it would visit every cell.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        new Command("export.toggle", Messages.get("share.puzzles.toggle"), this::toggleSelected)
                .key("SPACE")
                .bindTo(table);
    }

    private JComponent tickAll(String id, String title, boolean ticked) {
        return Buttons.of(new Command(id, title, () -> ticks.tick(IntStream.range(0, ticks.getRowCount()), ticked)));
    }

    /** Shows or hides it. No pack is read before it first shows. */
    void setWanted(boolean wanted) {
        setVisible(wanted);
        if (wanted && !asked) {
            asked = true;
            load();
        }
    }

    /** Hears when other puzzles are chosen, or the same in another order. */
    void onChange(Runnable listener) {
        // Later, since the table hears of a change after those who asked later.
        ticks.addTableModelListener(event -> SwingUtilities.invokeLater(listener));
        table.getRowSorter().addRowSorterListener(event -> SwingUtilities.invokeLater(listener));
    }

    boolean isLoading() {
        return worker.isBusy();
    }

    private void load() {
        ticks.show(List.of());
        count.setText(Messages.get("share.puzzles.loading"));
        if (!sets.isEmpty()) {
            worker.start(
                    sets.get(source.getSelectedIndex()).puzzles(),
                    puzzles -> {
                        ticks.show(puzzles);
                        if (!puzzles.isEmpty()) {
                            table.changeSelection(0, 0, false, false);
                        }
                    },
                    failure -> count.setText(failure.message()));
        }
    }

    /** In the order in which the list is sorted; empty if none is ticked. */
    Optional<Study> chosen() {
        return Optional.of(IntStream.range(0, table.getRowCount())
                        .map(table::convertRowIndexToModel)
                        .filter(ticks::isTicked)
                        .mapToObj(row -> ticks.puzzle(row).chapter())
                        .toList())
                .filter(chapters -> !chapters.isEmpty())
                .map(chapters -> Study.of(PlainComboBoxes.chosen(source), chapters));
    }

    private void toggleSelected() {
        int[] rows = Arrays.stream(table.getSelectedRows())
                .map(table::convertRowIndexToModel)
                .toArray();
        ticks.tick(Arrays.stream(rows), !Arrays.stream(rows).allMatch(ticks::isTicked));
    }
}
