package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.HelpTopic;
import java.awt.Component;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The left column: the pages, and while it is visible an explanation, which takes what it needs of the lower part. */
final class SideColumn extends JPanel {
    private static final int GAP = 8;
    private static final int LEAST_EXPLANATION_HEIGHT = 380;
    private static final int LEAST_PAGES_HEIGHT = 130;

    private final JTabbedPane pages;
    private final JComponent explanation;

    SideColumn(JTabbedPane pages, JComponent explanation) {
        super(null);
        this.pages = pages;
        this.explanation = explanation;
        add(pages);
        HelpTopic.EXPLANATION.describes(explanation);
        add(explanation);
        pages.addChangeListener(event -> revalidate());
    }

    @Override
    public void doLayout() {
        int gap = UIScale.scale(GAP);
        int top = explanation.isVisible()
                ? Math.max(leastPagesHeight() + gap, getHeight() - explanationHeight())
                : getHeight() + gap;
        pages.setBounds(0, 0, getWidth(), top - gap);
        explanation.setBounds(0, top, getWidth(), Math.max(0, getHeight() - top));
    }

    private int explanationHeight() {
        // Its text wraps, so it knows its height only once it has been laid out at this width.
        explanation.setSize(getSize());
        explanation.validate();
        return Math.max(UIScale.scale(LEAST_EXPLANATION_HEIGHT), explanation.getPreferredSize().height);
    }

    /** The page in front keeps its least height, up to half the column. */
    private int leastPagesHeight() {
        Component front = pages.getSelectedComponent();
        int needed = front.getY() + front.getMinimumSize().height;
        return Math.min(getHeight() / 2, Math.max(UIScale.scale(LEAST_PAGES_HEIGHT), needed));
    }
}
