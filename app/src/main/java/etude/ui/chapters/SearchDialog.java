package etude.ui.chapters;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Position;
import etude.study.Study;
import etude.study.StudySearch;
import etude.study.StudySearch.Hit;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.PlainText;
import etude.ui.widget.TextChanges;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A small window of hits beside the study. Choosing one goes there, and Enter or Esc closes it. */
final class SearchDialog extends JDialog {
    private final VisibleStudy visible;
    private final Tasks.Lane searching;
    private final JTextField query = new JTextField();
    private final JLabel count = UiStyles.styled(PlainText.label(" "), UiStyles.MUTED);
    private final JList<Hit> hits = new JList<>();
    private Function<StudySearch, List<Hit>> question = finder -> List.of();
    private @Nullable Study searched;

    SearchDialog(JFrame frame, VisibleStudy visible, Tasks.Lane searching) {
        super(frame);
        this.visible = visible;
        this.searching = searching;
        setName("search");
        query.setName("search.query");
        query.getAccessibleContext().setAccessibleName(Messages.get("chapters.find.field"));
        query.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH);
        TextChanges.listen(query, this::askForText);
        query.addActionListener(event -> enterHits());
        new Command("search.hits", Messages.get("chapters.find.goToHits"), this::enterHits)
                .key("DOWN")
                .bindTo(query);
        count.setName("search.count");
        TwoLineCell cell = new TwoLineCell();
        hits.setName("search.hits");
        hits.getAccessibleContext().setAccessibleName(Messages.get("chapters.find.hits"));
        hits.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        hits.setFixedCellWidth(1);
        hits.setCellRenderer((list, hit, row, selected, focused) ->
                cell.show(Integer.toString(hit.cursor().chapter() + 1), hit.place(), hit.detail(), selected, focused));
        hits.addListSelectionListener(event -> {
            if (hits.getSelectedValue() != null) {
                visible.get().goTo(hits.getSelectedValue().cursor());
            }
        });
        new Command("search.close", Messages.get("common.close"), this::dispose)
                .key("ENTER")
                .bindTo(hits);
        Dialogs.closeOnEscape(this);
        setLayout(new MigLayout("insets 12, fill, flowy, hidemode 3", "[fill]"));
        add(query);
        add(count);
        add(new JScrollPane(hits), "pushy, growy");
        setSize(UIScale.scale(new Dimension(360, 400)));
        Rectangle owner = frame.getBounds();
        setLocation(owner.x + owner.width - getWidth() - UIScale.scale(16), owner.y + UIScale.scale(120));
        visible.onChange(study -> follow());
    }

    void findComments() {
        open(Messages.get("chapters.find.commentsTitle"), query);
        query.selectAll();
        askForText();
    }

    void findPosition(Position position) {
        open(Messages.get("chapters.find.positionTitle"), hits);
        ask(finder -> finder.position(position));
    }

    private void open(String title, JComponent focused) {
        setTitle(title);
        query.setVisible(focused.equals(query));
        setVisible(true);
        focused.requestFocus();
    }

    private void askForText() {
        String text = query.getText().strip();
        ask(finder -> text.isEmpty() ? List.of() : finder.comments(text));
    }

    /** Hits are places in one version of one study, so any edit searches again. */
    private void follow() {
        if (!visible.isShown()) {
            dispose();
        } else if (isVisible() && !visible.get().study().equals(searched)) {
            ask(question);
        }
    }

    private void ask(Function<StudySearch, List<Hit>> asked) {
        Study study = visible.get().study();
        question = asked;
        searched = study;

        hits.setListData(new Hit[0]);
        searching.run(
                Messages.get("chapters.find.running"),
                monitor -> asked.apply(new StudySearch(study, monitor::progress, monitor::isCancelled)),
                this::show);
    }

    private void show(List<Hit> found) {
        hits.setListData(found.toArray(Hit[]::new));
        count.setText(
                switch (found.size()) {
                    case 0 ->
                        query.isVisible() && query.getText().isBlank()
                                ? Messages.get("chapters.find.hint")
                                : Messages.get("chapters.find.nothing");
                    case StudySearch.MOST_HITS -> Messages.get("chapters.find.countAtLimit", StudySearch.MOST_HITS);
                    default -> Messages.get("chapters.find.count", found.size());
                });
    }

    private void enterHits() {
        hits.setSelectedIndex(0);
        hits.requestFocusInWindow();
    }
}
