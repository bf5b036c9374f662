package etude.ui.practice;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Line;
import etude.game.Side;
import etude.study.Ply;
import etude.text.Messages;
import java.util.List;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;

/** A game's moves: a row for each round, and a column for each side. */
final class MoveTable extends JTable {
    private final DefaultTableModel rounds = new DefaultTableModel(0, 3);
    private final Ply origin;

    MoveTable(Ply origin) {
        this.origin = origin;
        setModel(rounds);
        setName("play.moves");
        getAccessibleContext().setAccessibleName(Messages.get("play.moves"));
        setDefaultEditor(Object.class, null);
        setTableHeader(null);
        setFocusable(false);
        setRowSelectionAllowed(false);
        setFillsViewportHeight(true);
        putClientProperty(FlatClientProperties.STYLE, "background: $Etude.card; rowHeight: 24");
        getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(38));
    }

    void show(List<Line> turns) {
        rounds.setRowCount(0);
        Ply ply = origin;
        for (Line turn : turns) {
            ply = ply.then(turn.moves());
            if (turn.mover() == Side.FIRST || getRowCount() == 0) {
                rounds.addRow(new Object[] {ply.number() + ".", "…", ""});
            }
            rounds.setValueAt(
                    turn.display(), getRowCount() - 1, 1 + turn.mover().index());
        }
        SwingUtilities.invokeLater(() -> scrollRectToVisible(getCellRect(getRowCount() - 1, 0, true)));
    }
}
