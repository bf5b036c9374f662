package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.shell.Slot;
import etude.ui.widget.Theme;
import etude.workspace.Settings;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import net.miginfocom.swing.MigLayout;

/** The three columns of a study. The outer two keep the widths that the user gives them. */
final class StudyLayout {
    private static final String STACK = "insets 0, gap 0, fillx, flowy, hidemode 3";

    private final JPanel chapters = new JPanel(new BorderLayout());
    private final JPanel board = new JPanel(new BorderLayout());
    private final JPanel besideBoard = new JPanel(new MigLayout("insets 0, gap 0, filly, hidemode 3"));
    private final JPanel underBoard = new JPanel(new MigLayout(STACK));
    private final JPanel aboveTree = new JPanel(new MigLayout(STACK));
    private final JPanel tree = new JPanel(new BorderLayout());
    private final JPanel underTree = new JPanel(new MigLayout(STACK));
    private final JSplitPane view;

    StudyLayout(Settings settings) {
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(board, BorderLayout.CENTER);
        middle.add(besideBoard, BorderLayout.EAST);
        middle.add(underBoard, BorderLayout.SOUTH);
        middle.setMinimumSize(UIScale.scale(new Dimension(360, 0)));
        // If the three asked for more than there is, the outer two would be cut to their least.
        middle.setPreferredSize(middle.getMinimumSize());

        JPanel right = Theme.styled(new JPanel(new MigLayout(STACK + ", insets 4 0 4 0", "[fill]")), Theme.CARD);
        right.add(aboveTree, "wmin 0, shrinky 0");
        right.add(tree, "wmin 0, h 60:60:, pushy, growy");
        right.add(underTree, "wmin 0");
        aboveTree.setOpaque(false);
        tree.setOpaque(false);
        underTree.setOpaque(false);

        keepWidth(chapters, settings, "window.chaptersWidth", 150, 210);
        keepWidth(right, settings, "window.movesWidth", 330, 350);
        JSplitPane inner = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, middle, right);
        inner.setResizeWeight(1);
        view = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, chapters, inner);
        view.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(10), 0, UIScale.scale(10)));
    }

    private static void keepWidth(JPanel column, Settings settings, String key, int least, int usual) {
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
        return tree;
    }

    void add(Slot slot, JComponent panel) {
        switch (slot) {
            case CHAPTERS -> chapters.add(panel);
            case BOARD -> board.add(panel);
            case BESIDE_BOARD -> besideBoard.add(panel, "growy");
            case UNDER_BOARD -> underBoard.add(panel, "growx, wmin 0");
            case ABOVE_TREE -> aboveTree.add(panel, "growx, wmin 0");
            case TREE -> tree.add(panel);
            case UNDER_TREE -> underTree.add(panel, "growx, wmin 0");
            case WELCOME -> throw new IllegalArgumentException("the welcome screen is no part of a study");
        }
    }
}
