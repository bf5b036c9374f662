package etude.ui.chapters;

import com.formdev.flatlaf.FlatClientProperties;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.widget.Icons;
import etude.ui.widget.Plain;
import etude.ui.widget.Scrolling;
import etude.ui.widget.TextChanges;
import etude.ui.widget.Theme;
import etude.workspace.OpenStudy;
import etude.workspace.Start;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The chapter list with its filter, and under it the current chapter's tags. */
final class ChaptersPanel extends JPanel {
    /** A shorter list needs no filter until the user asks for it. */
    private static final int FILTERED_FROM = 10;

    private final Shell shell;
    private final JTextField filter = new JTextField();
    private final ChapterList list;
    private final TagsCard tags;
    private @Nullable OpenStudy shown;
    private boolean filterWanted;

    ChaptersPanel(Shell shell) {
        super(new MigLayout("insets 0, gap 10, fill, flowy", "[fill]", "[grow, fill][]"));
        this.shell = shell;
        list = new ChapterList(shell);
        tags = new TagsCard(shell.command("chapter.edit"));
        filter.setName("chapters.filter");
        filter.getAccessibleContext().setAccessibleName("Filter chapters");
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Filter");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        filter.addActionListener(event -> list.chooseFirst());
        new Command("chapters.filter.end", "Stop Filtering", this::stopFiltering)
                .key("ESCAPE")
                .bindTo(filter);
        TextChanges.listen(filter, () -> list.setFilter(filter.getText()));

        JPanel card = Theme.styled(
                new JPanel(new MigLayout("insets 6, gap 4, fillx, hidemode 3", "[grow, fill][]")), Theme.CARD);
        card.add(Theme.styled(Plain.label("Chapters"), "h4"), "gapleft 8, wmin 0");
        card.add(addButton(), "wrap");
        card.add(filter, "span, growx, wmin 0");
        card.add(Scrolling.bare(list), "newline, span, grow, pushy, wmin 0, h 0:0:");
        add(card, "wmin 0");
        add(tags, "wmin 0");
        shell.onChange(() -> shell.workspace().current().ifPresent(this::show));
    }

    private AbstractButton addButton() {
        List<String> ids = new ArrayList<>();
        Start.ALL.forEach(start -> ids.add("chapter.new." + start.id()));
        ids.addAll(List.of("", "chapter.fromHere"));
        AbstractButton button = Buttons.icon(new Command("chapter.add", "New Chapter", () -> {}).icon(Icons.ADD));
        return Buttons.withMenu(button, shell, ids.toArray(String[]::new));
    }

    private void show(OpenStudy study) {
        if (!study.equals(shown)) {
            shown = study;
            filterWanted = false;
            filter.setText("");
        }
        list.show(study.study().chapters(), study.chapterIndex());
        tags.show(study.chapter());
        filter.setVisible(filterWanted
                || !filter.getText().isEmpty()
                || study.study().chapters().size() >= FILTERED_FROM);
    }

    void startFiltering() {
        filterWanted = true;
        filter.setVisible(true);
        filter.selectAll();
        filter.requestFocusInWindow();
    }

    private void stopFiltering() {
        filterWanted = false;
        filter.setText("");
        list.requestFocusInWindow();
        shell.refresh();
    }
}
