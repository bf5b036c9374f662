package etude.ui.share;

import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.widget.PlainText;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;

/** The rows of a {@link PuzzlePicker}, and which of them are ticked. */
final class PuzzleTicks extends AbstractTableModel {
    private static final List<String> HEADINGS = List.of(
            "✓",
            Messages.get("share.puzzles.column.name"),
            Messages.get("share.puzzles.column.goal"),
            Messages.get("share.puzzles.column.difficulty"));
    private static final List<Class<?>> TYPES = List.of(Boolean.class, String.class, String.class, Integer.class);

    private final BitSet ticked = new BitSet();
    private List<Puzzle> puzzles = List.of();

    /** Ticks them all. */
    void show(List<Puzzle> changed) {
        puzzles = changed;
        ticked.clear();
        ticked.set(0, changed.size());
        fireTableDataChanged();
    }

    Puzzle puzzle(int row) {
        return puzzles.get(row);
    }

    boolean isTicked(int row) {
        return ticked.get(row);
    }

    int tickCount() {
        return ticked.cardinality();
    }

    void tick(IntStream rows, boolean value) {
        rows.forEach(row -> ticked.set(row, value));
        if (!puzzles.isEmpty()) {
            fireTableRowsUpdated(0, puzzles.size() - 1);
        }
    }

    @Override
    public int getRowCount() {
        return puzzles.size();
    }

    @Override
    public int getColumnCount() {
        return HEADINGS.size();
    }

    @Override
    public String getColumnName(int column) {
        return HEADINGS.get(column);
    }

    @Override
    public Class<?> getColumnClass(int column) {
        return TYPES.get(column);
    }

    @Override
    public @Nullable Object getValueAt(int row, int column) {
        Puzzle puzzle = puzzles.get(row);
        return switch (column) {
            case 0 -> ticked.get(row);
            case 1 -> PlainText.text(puzzle.chapter().name());
            case 2 -> puzzle.shortGoal();
            default -> puzzle.spec().difficulty() > 0 ? puzzle.spec().difficulty() : null;
        };
    }

    @Override
    public boolean isCellEditable(int row, int column) {
        return column == 0;
    }

    @Override
    public void setValueAt(Object value, int row, int column) {
        tick(IntStream.of(row), (Boolean) value);
    }
}
