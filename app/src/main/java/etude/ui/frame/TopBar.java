package etude.ui.frame;

import com.formdev.flatlaf.FlatClientProperties;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.OpenStudy;
import etude.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A tab for each open study, and the tools; in a mode, its title and the way back. */
final class TopBar extends JPanel {
    private final Workspace workspace;
    private final JTabbedPane tabs = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
    private final JPanel tools = new JPanel(new MigLayout("insets 0, gap 2"));
    private final JPanel modeHead = new JPanel(new MigLayout("insets 0, gap 12"));
    private final JLabel modeTitle = UiStyles.styled(PlainText.label(""), "h3");
    private boolean refreshing;

    TopBar(Workspace workspace, Command back, Command closeCurrent, List<Command> toolCommands) {
        super(new MigLayout("insets 0 10 6 10, hidemode 3", "[grow, fill][]", "[34!]"));
        this.workspace = workspace;
        tabs.setName("studies");
        tabs.getAccessibleContext().setAccessibleName(Messages.get("window.openStudies"));
        tabs.setRequestFocusEnabled(false);
        tabs.putClientProperty(
                FlatClientProperties.STYLE, "tabClosable: true; showContentSeparator: false; maximumTabWidth: 280");
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer) index -> {
            workspace.select(workspace.studies().get(index));
            closeCurrent.run();
        });
        tabs.addChangeListener(event -> {
            if (!refreshing) {
                workspace.select(workspace.studies().get(tabs.getSelectedIndex()));
            }
        });
        modeTitle.setName("mode.title");
        modeHead.add(Buttons.flat(back));
        modeHead.add(modeTitle, "wmin 0");
        add(modeHead, "cell 0 0, wmin 0");
        add(tabs, "cell 0 0, wmin 0, h 34!");
        add(tools, "cell 1 0");
        toolCommands.forEach(command -> tools.add(Buttons.flat(command)));
    }

    void refresh(@Nullable Mode mode) {
        List<OpenStudy> studies = workspace.studies();
        setVisible(mode != null || !studies.isEmpty());
        modeHead.setVisible(mode != null);
        modeTitle.setText(mode == null ? "" : mode.title());
        tabs.setVisible(mode == null);
        tools.setVisible(mode == null);
        refreshing = true;
        while (tabs.getTabCount() > studies.size()) {
            tabs.removeTabAt(0);
        }
        for (int i = 0; i < studies.size(); i++) {
            if (i == tabs.getTabCount()) {
                tabs.addTab("", null);
            }
            OpenStudy study = studies.get(i);
            Path file = study.origin().file();
            tabs.setTitleAt(i, PlainText.text((study.isModified() ? "• " : "") + study.name()));
            tabs.setToolTipTextAt(i, file == null ? null : PlainText.text(file.toString()));
        }
        workspace.current().ifPresent(study -> tabs.setSelectedIndex(studies.indexOf(study)));
        refreshing = false;
    }
}
