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
import net.miginfocom.swing.MigLayout;

/** The three columns of a study. The outer two keep the widths that the user gives them, and only the board is in the middle. */
public final class StudyLayout {
    private final JSplitPane view;
    private final JComponent moves;

    /**
     * @param aside takes the lower part of the left column while it is visible
     * @param above what stands over the moves, in order; a panel takes no room while it is invisible
     * @param under what stands under them
     */
    public StudyLayout(
            Settings settings,
            JComponent pages,
            JComponent aside,
            JComponent layerBar,
            JComponent board,
            List<JComponent> above,
            JComponent moves,
            List<JComponent> under) {
        this.moves = moves;
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(layerBar, BorderLayout.NORTH);
        middle.add(board);
        middle.setMinimumSize(UIScale.scale(new Dimension(300, 0)));
        // If the three asked for more than there is, the outer two would be cut to their least.
        middle.setPreferredSize(middle.getMinimumSize());

        JPanel right = UiStyles.styled(
                new JPanel(new MigLayout("insets 4 0 4 0, gap 0, fillx, flowy, hidemode 3", "[fill]")), UiStyles.CARD);
        above.forEach(panel -> right.add(panel, "wmin 0, shrinky 0"));
        right.add(moves, "wmin 0, h 60:60:, pushy, growy");
        under.forEach(panel -> right.add(panel, "wmin 0"));

        JPanel left = new JPanel(new MigLayout("insets 0, gap 8, fill, flowy, hidemode 3", "[fill]"));
        left.add(pages, "wmin 0, h 0:0:, pushy, growy");
        left.add(aside, "wmin 0, h 64%!");
        keepWidth(left, settings, "window.chaptersWidth", 225, 250);
        keepWidth(right, settings, "window.movesWidth", 330, 350);
        JSplitPane inner = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, middle, right);
        inner.setResizeWeight(1);
        view = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, left, inner);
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
