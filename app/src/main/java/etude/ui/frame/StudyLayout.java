package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.frame.ColumnSplit.Column;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;

/**
 * The three columns of a study, and a strip for a review under the board and the moves. The outer columns keep the widths
 * that the user gives them.
 */
public final class StudyLayout {
    /** What analysis adds to a study. The last two take no room while they are invisible. */
    public record AnalysisPanels(JComponent solver, JComponent layers, JComponent explanation, JComponent review) {}

    private final JPanel view = new JPanel(new BorderLayout());
    private final JComponent moves;

    /** @param under what stands under the moves, in order; a panel takes no room while it is invisible */
    public StudyLayout(
            Settings settings,
            JTabbedPane pages,
            JComponent board,
            AnalysisPanels analysis,
            JComponent moves,
            List<JComponent> under) {
        this.moves = moves;
        board.setMinimumSize(UIScale.scale(new Dimension(300, 0)));

        JPanel right = UiStyles.styled(
                new JPanel(new MigLayout("insets 4 0 4 0, gap 0, fillx, flowy, hidemode 3", "[fill]")), UiStyles.CARD);
        right.add(analysis.layers(), "wmin 0, shrinky 0");
        right.add(analysis.solver(), "wmin 0, shrinky 0");
        right.add(moves, "wmin 0, h 60:60:, pushy, growy");
        under.forEach(panel -> right.add(panel, "wmin 0"));
        JComponent upper =
                ColumnSplit.rightOf(board, new Column(right, "window.movesWidth", 326, room -> 330), settings);

        JPanel rest = new JPanel(new MigLayout("insets 0, gap 6, fill, flowy, hidemode 3", "[fill]"));
        rest.add(upper, "w 0:0:, h 0:0:, pushy, growy");
        rest.add(analysis.review(), "wmin 0, h 92:14%:160, shrinky 0");
        rest.setMinimumSize(new Dimension(upper.getMinimumSize().width, 0));

        JPanel left = new SideColumn(pages, analysis.explanation());
        Column side = new Column(left, "window.sideWidth", 230, room -> Math.max(290, Math.min(380, room / 4)));
        view.add(ColumnSplit.leftOf(rest, side, settings));
        view.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(10), 0, UIScale.scale(10)));
    }

    JComponent view() {
        return view;
    }

    /** Where the keyboard's focus starts. */
    JComponent home() {
        return moves;
    }
}
