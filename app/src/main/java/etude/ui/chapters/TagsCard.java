package etude.ui.chapters;

import etude.study.Chapter;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The players and the other usual tags of the current chapter. */
final class TagsCard extends JPanel {
    private final JLabel name = UiStyles.styled(PlainText.label(""), "h4");
    private final JPanel rows = new JPanel(new MigLayout("insets 0 8 4 4, gap 8 2, wrap 2", "[][grow, fill]"));
    private @Nullable Chapter last;
    private Map<String, String> shown = Map.of();

    TagsCard(Command edit) {
        super(new MigLayout("insets 6, gap 4, fillx, hidemode 3", "[grow, fill][]"));
        UiStyles.styled(this, UiStyles.CARD);
        rows.setOpaque(false);
        rows.setVisible(false);
        add(name, "gapleft 8, wmin 0");
        add(Buttons.icon(edit), "wrap");
        add(rows, "span, growx, wmin 0");
    }

    @SuppressWarnings("ReferenceEquality") // A step keeps the chapter, whose result takes a replay to know.
    void show(Chapter chapter) {
        if (chapter == last) {
            return;
        }
        last = chapter;
        name.setText(chapter.name());
        Map<String, String> values = new LinkedHashMap<>();
        Map<String, String> tags = new HashMap<>(chapter.tags());
        tags.values().removeIf(value -> value.matches("[\\s?.*-]*"));
        chapter.result().ifPresent(result -> tags.put(Chapter.RESULT, result));
        join(tags, Chapter.FIRST_PLAYER, Chapter.FIRST_RATING);
        join(tags, Chapter.SECOND_PLAYER, Chapter.SECOND_RATING);
        TagsForm.labels(chapter.game()).forEach((tag, label) -> {
            if (tags.containsKey(tag)) {
                values.put(label, tags.get(tag));
            }
        });
        if (!values.equals(shown)) {
            shown = values;
            rows.removeAll();
            values.forEach(this::addRow);
            rows.setVisible(!values.isEmpty());
            revalidate();
            repaint();
        }
    }

    /** A rating stands beside its player, to spare a row. */
    private static void join(Map<String, String> tags, String player, String rating) {
        if (tags.containsKey(player) && tags.containsKey(rating)) {
            tags.put(player, tags.get(player) + " (" + tags.remove(rating) + ")");
        }
    }

    private void addRow(String label, String value) {
        JLabel text = PlainText.label(value);
        text.setToolTipText(PlainText.text(value));
        rows.add(UiStyles.styled(PlainText.label(label), UiStyles.MUTED));
        rows.add(text, "wmin 0");
    }
}
