package etude.ui.chapters;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Game;
import etude.game.Side;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.widget.Dialogs;
import etude.ui.widget.LengthLimit;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.workspace.OpenStudy;
import java.awt.Dimension;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The dialog for a chapter's name and tags. Tags from other programs are listed after the usual ones. */
final class TagsForm extends JPanel {
    private static final int COLUMNS = 26;

    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JTextField name;

    private TagsForm(Chapter chapter) {
        super(new MigLayout("insets 2, wrap 2", "[][grow, fill]"));
        name = addField(Messages.get("common.name"), "chapter.name", chapter.name());
        name.selectAll();
        Map<String, String> labels = labels(chapter.game());
        chapter.tags().keySet().forEach(tag -> labels.putIfAbsent(tag, tag));
        labels.forEach((tag, label) ->
                fields.put(tag, addField(label, "tag." + tag, chapter.tags().getOrDefault(tag, ""))));
        hint(Chapter.DATE, Messages.get("chapters.tags.dateHint"));
        hint(
                Chapter.RESULT,
                Messages.get("chapters.tags.resultHint", chapter.game().sideName(Side.FIRST)));
    }

    /** The usual tags, with their names for people. */
    static Map<String, String> labels(Game game) {
        Map<String, String> labels = new LinkedHashMap<>();
        labels.put(Chapter.FIRST_PLAYER, game.sideName(Side.FIRST));
        labels.put(Chapter.SECOND_PLAYER, game.sideName(Side.SECOND));
        labels.put(Chapter.FIRST_RATING, Messages.get("chapters.tags.rating", game.sideName(Side.FIRST)));
        labels.put(Chapter.SECOND_RATING, Messages.get("chapters.tags.rating", game.sideName(Side.SECOND)));
        labels.put(Chapter.EVENT, Messages.get("chapters.tags.event"));
        labels.put(Chapter.ROUND, Messages.get("chapters.tags.round"));
        labels.put(Chapter.DATE, Messages.get("chapters.tags.date"));
        labels.put(Chapter.RESULT, Messages.get("chapters.tags.result"));
        labels.put(Chapter.COMPOSER, Messages.get("chapters.tags.composer"));
        labels.put(Chapter.ANNOTATOR, Messages.get("chapters.tags.annotator"));
        return labels;
    }

    static void edit(OpenStudy study, Dialogs dialogs) {
        TagsForm form = new TagsForm(study.chapter());
        JScrollPane pane = Scrolling.bare(form);
        Dimension size = form.getPreferredSize();
        pane.setPreferredSize(new Dimension(size.width + UIScale.scale(12), Math.min(size.height, UIScale.scale(420))));
        if (dialogs.form(Messages.get("chapters.tags.title"), pane, Messages.get("common.ok"))) {
            study.editChapter(Messages.get("chapters.editTags"), form::applyTo);
        }
    }

    private Chapter applyTo(Chapter chapter) {
        Map<String, String> tags = new LinkedHashMap<>(chapter.tags());
        fields.forEach((tag, field) -> {
            // A field shows a line break as a space, which is no change by the user.
            if (!field.getText().equals(tags.getOrDefault(tag, "").replace('\n', ' '))) {
                tags.compute(
                        tag,
                        (key, old) -> field.getText().isBlank()
                                ? null
                                : field.getText().strip());
            }
        });
        return chapter.withName(
                        name.getText().isBlank()
                                ? chapter.name()
                                : name.getText().strip())
                .withTags(tags);
    }

    private JTextField addField(String label, String id, String value) {
        JTextField field = LengthLimit.on(new JTextField(value, COLUMNS));
        field.setName(id);
        JLabel caption = PlainText.label(label);
        caption.setLabelFor(field);
        add(caption, "wmax 160");
        add(field);
        return field;
    }

    private void hint(String tag, String text) {
        Objects.requireNonNull(fields.get(tag)).putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text);
    }
}
