package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;

/**
 * The three columns of a study, and a strip for a review under the board and the moves. The outer columns keep the widths
 * that the user gives them.
 */
public final class StudyLayout {
    /** What analysis adds to a study. The last two take no room while they are invisible. */
    public record AnalysisPanels(JComponent solver, JComponent layers, JComponent explanation, JComponent review) {}

    private final JSplitPane view;
    private final JComponent moves;

    /** @param under what stands under the moves, in order; a panel takes no room while it is invisible */
    public StudyLayout(
            Settings settings,
            int windowWidth,
            JTabbedPane pages,
            JComponent board,
            AnalysisPanels analysis,
            JComponent moves,
            List<JComponent> under) {
        this.moves = moves;
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(analysis.layers(), BorderLayout.NORTH);
        middle.add(board);
        middle.setMinimumSize(UIScale.scale(new Dimension(300, 0)));
        // If the three asked for more than there is, the outer two would be cut to their least.
        middle.setPreferredSize(middle.getMinimumSize());

        JPanel right = UiStyles.styled(
                new JPanel(new MigLayout("insets 4 0 4 0, gap 0, fillx, flowy, hidemode 3", "[fill]")), UiStyles.CARD);
        right.add(analysis.solver(), "wmin 0, shrinky 0");
        right.add(moves, "wmin 0, h 60:60:, pushy, growy");
        under.forEach(panel -> right.add(panel, "wmin 0"));

        JPanel left = new SideColumn(pages, analysis.explanation());
        keepWidth(
                left,
                settings,
                "window.sideWidth",
                250,
                Math.max(290, Math.min(380, UIScale.unscale(windowWidth) / 4)));
        keepWidth(right, settings, "window.movesWidth", 330, 330);
        JSplitPane inner = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, middle, right);
        inner.setResizeWeight(1);
        JPanel rest = new JPanel(new MigLayout("insets 0, gap 6, fill, flowy, hidemode 3", "[fill]"));
        rest.add(inner, "h 0:0:, pushy, growy");
        rest.add(analysis.review(), "wmin 0, h 116:18%:160, shrinky 0");
        view = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, left, rest);
        view.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(10), 0, UIScale.scale(10)));
    }

    private static void keepWidth(JComponent column, Settings settings, String key, int least, int usual) {
        column.setMinimumSize(UIScale.scale(new Dimension(least, 0)));
        column.setPreferredSize(UIScale.scale(new Dimension(Math.max(least, settings.getInt(key, usual)), 0)));
        column.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (column.isShowing()) {
                    settings.put(key, UIScale.unscale(column.getWidth()));
                }
            }
        });
    }

    JComponent view() {
        return view;
    }

    /** Where the keyboard's focus starts. */
    JComponent home() {
        return moves;
    }
}
