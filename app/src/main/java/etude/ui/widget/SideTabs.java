package etude.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import etude.text.Messages;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;

/** The pages of the column beside the board, of which one shows. A page that is not showing should do no work. */
public final class SideTabs extends JTabbedPane {
    public SideTabs() {
        super(TOP, WRAP_TAB_LAYOUT); // In a narrow column, scrolling would hide a tab.
        setName("side");
        getAccessibleContext().setAccessibleName(Messages.get("window.sidePanel"));
        setRequestFocusEnabled(false);
        putClientProperty(
                FlatClientProperties.STYLE,
                "font: -2; tabInsets: 2,5,2,5; tabHeight: 26; showContentSeparator: false; hideTabAreaWithOneTab: true;"
                        + " rotateTabRuns: false");
    }

    /** Adds a page that has no background of its own. */
    public void addCard(String title, JComponent content) {
        JPanel card = UiStyles.styled(new JPanel(new MigLayout("insets 10, fill")), UiStyles.CARD);
        card.add(content, "grow, wmin 0, hmin 0");
        addTab(title, card);
    }

    /** Adds a page, and gives what brings it to the front. */
    public Runnable addPage(String title, JComponent page) {
        addTab(title, page);
        return () -> setSelectedComponent(page);
    }
}
