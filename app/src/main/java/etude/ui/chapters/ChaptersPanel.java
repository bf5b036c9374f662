package etude.ui.chapters;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.SideTabs;
import etude.ui.widget.TextChanges;
import etude.ui.widget.UiStyles;
import etude.workspace.ChapterFilter;
import etude.workspace.OpenStudy;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The chapter list with its filter, and under it the current chapter's tags. */
public final class ChaptersPanel extends JPanel {
    /** A shorter list needs no filter until the user asks for it. */
    private static final int FILTERED_FROM = 10;

    private static final int LEAST_LIST_HEIGHT = 140;

    public final Command startFiltering;

    private final JTextArea noMatch = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JTextField filter = new JTextField();
    private final ChapterList list;
    private final TagsCard tags;
    private @Nullable OpenStudy shown;
    private boolean filterWanted;

    /** {@code filterChanged} runs when other chapters are listed */
    public ChaptersPanel(VisibleStudy visible, ChapterCommands commands, SideTabs side, Runnable filterChanged) {
        super(new MigLayout("insets 0, gap 10, fill, flowy, hidemode 3", "[fill]"));
        Runnable reveal = side.addPage(Messages.get("chapters.list"), this);
        startFiltering = visible.command("chapter.filter", Messages.get("chapters.filter.command"), study -> {
                    reveal.run();
                    startFiltering();
                })
                .key("menu L");
        list = new ChapterList(visible, commands);
        tags = new TagsCard(commands.edit);
        filter.setName("chapters.filter");
        filter.getAccessibleContext().setAccessibleName(Messages.get("chapters.filter.field"));
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Messages.get("chapters.filter.placeholder"));
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        filter.addActionListener(event -> list.chooseFirst());
        new Command("chapters.filter.end", Messages.get("chapters.filter.stop"), this::stopFiltering)
                .key("ESCAPE")
                .bindTo(filter);
        TextChanges.listen(filter, () -> {
            commands.setFilter(new ChapterFilter(filter.getText()));
            list.setFilter(commands.filter());
            showNoMatch();
            filterChanged.run();
        });
        noMatch.setName("chapters.noMatch");

        JPanel card = UiStyles.styled(
                new JPanel(new MigLayout("insets 6, gap 4, fillx, hidemode 3", "[grow, fill][]")), UiStyles.CARD);
        card.add(UiStyles.styled(PlainText.label(Messages.get("chapters.list")), "h4"), "gapleft 8, wmin 0");
        AbstractButton add =
                Buttons.icon(new Command("chapter.add", Messages.get("common.newChapter"), () -> {}).icon(Icons.ADD));
        card.add(Buttons.withMenu(add, commands.newMenu()), "wrap");
        card.add(filter, "span, growx, wmin 0");
        card.add(noMatch, "newline, span, growx, wmin 0, gap 8 4 4 0");
        JScrollPane pane = Scrolling.bare(list);
        pane.addComponentListener(new ComponentAdapter() {
            /** The tags' card under it grows and shrinks with the chapter. */
            @Override
            public void componentResized(ComponentEvent event) {
                list.ensureIndexIsVisible(list.getSelectedIndex());
            }
        });
        card.add(pane, "newline, span, grow, pushy, wmin 0, h 0:0:");
        add(card, "wmin 0, pushy, growy");
        add(tags, "wmin 0");
        visible.follow(this::show);
    }

    /** Where room is short, as over an explanation, the tags give way to the list. */
    @Override
    public void doLayout() {
        tags.setVisible(getHeight() - tags.getPreferredSize().height >= UIScale.scale(LEAST_LIST_HEIGHT));
        super.doLayout();
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, UIScale.scale(LEAST_LIST_HEIGHT));
    }

    private void showNoMatch() {
        noMatch.setText(Messages.get("chapters.filter.noMatch", filter.getText().strip()));
        noMatch.setVisible(list.getModel().getSize() == 0);
    }

    private void show(OpenStudy study) {
        if (!study.equals(shown)) {
            shown = study;
            filterWanted = false;
            filter.setText("");
        }
        list.show(study.study().chapters(), study.chapterIndex());
        tags.show(study.chapter());
        showNoMatch();
        filter.setVisible(filterWanted
                || !filter.getText().isEmpty()
                || study.study().chapters().size() >= FILTERED_FROM);
    }

    private void startFiltering() {
        filterWanted = true;
        filter.setVisible(true);
        filter.selectAll();
        filter.requestFocusInWindow();
    }

    private void stopFiltering() {
        filterWanted = false;
        filter.setText("");
        list.requestFocusInWindow();
        filter.setVisible(list.getModel().getSize() >= FILTERED_FROM);
    }
}
