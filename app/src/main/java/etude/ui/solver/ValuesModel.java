package etude.ui.solver;

import etude.analysis.live.ValueDisplay;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.diagram.MoveLabel;
import etude.game.Margin;
import etude.game.Move;
import etude.text.Messages;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;

/** The rows of the list of moves. Each cell is a {@link ValueCell}, which sorts by its worth and not by its text. */
final class ValuesModel extends AbstractTableModel {
    enum Heading {
        MOVE(Messages.get("solver.columnMove")),
        CHANCE(Messages.get("solver.columnChance")),
        MARGIN(Messages.get("solver.columnMargin")),
        LOSS(Messages.get("solver.columnLoss"));

        private final String title;

        Heading(String title) {
            this.title = title;
        }
    }

    /** The lower its rank, the sooner it is listed. */
    record ValueCell(String text, double rank) {
        static final Comparator<ValueCell> ORDER =
                Comparator.comparingDouble(ValueCell::rank).thenComparing(ValueCell::text);

        @Override
        public String toString() {
            return text;
        }
    }

    private List<Heading> headings = List.of(Heading.values());
    private List<MoveValue> rows = List.of();
    private @Nullable MoveValues values;

    /** With {@code steady}, the same position's moves keep their rows. */
    void show(MoveValues found, boolean steady) {
        boolean same = values != null && values.position().equals(found.position());
        boolean counted = found.all().get(0).value().margin().isPresent();
        List<Heading> due = Arrays.stream(Heading.values())
                .filter(heading -> counted || heading != Heading.MARGIN)
                .toList();
        values = found;
        if (same && steady) {
            rows = rows.stream()
                    .map(row -> found.valueOf(row.move()).orElseThrow())
                    .toList();
            fireTableRowsUpdated(0, rows.size() - 1);
            return;
        }
        rows = found.all();
        if (due.equals(headings)) {
            fireTableDataChanged();
        } else {
            headings = due;
            fireTableStructureChanged();
        }
    }

    /** Points of win chance or, in a decided game, where none are at stake, pieces or time. */
    private static String loss(MoveValue move, MoveLabel.Tier tier) {
        if (move.value().line().start().isLayingOut()) {
            return Messages.get("solver.lossInTenths", move.loss());
        }
        if (move.loss() > 0 || !move.value().verdict().isDecisive()) {
            return Long.toString(ValueDisplay.pointsLost(move));
        }
        return move.marginLoss()
                .filter(lost -> lost.exact() && lost.pieces() > 0)
                .map(lost -> Messages.get("solver.lossInPieces", lost.pieces()))
                .orElse(tier == MoveLabel.Tier.GOOD ? "0" : Messages.get("solver.lossInTurns"));
    }

    Move move(int row) {
        return rows.get(row).move();
    }

    int rowOf(Move move) {
        return rows.stream().map(MoveValue::move).toList().indexOf(move);
    }

    MoveLabel.Tier tier(int row) {
        return ValueLabels.tier(rows.get(row), Objects.requireNonNull(values));
    }

    @Override
    public int getRowCount() {
        return rows.size();
    }

    @Override
    public int getColumnCount() {
        return headings.size();
    }

    @Override
    public String getColumnName(int column) {
        return headings.get(column).title;
    }

    @Override
    public ValueCell getValueAt(int row, int column) {
        MoveValue move = rows.get(row);
        ValuedLine value = move.value();
        int place = Objects.requireNonNull(values).all().indexOf(move);
        return switch (headings.get(column)) {
            case MOVE -> new ValueCell(value.line().start().display(move.move()), 0);
            case CHANCE -> new ValueCell(ValueDisplay.CHANCE.of(move), place);
            case MARGIN ->
                new ValueCell(
                        ValueDisplay.MARGIN.of(move),
                        -value.margin().map(Margin::pieces).orElse(0));
            case LOSS -> new ValueCell(place == 0 ? Messages.get("solver.lossNone") : loss(move, tier(row)), -place);
        };
    }
}
