package etude.ui.library.table;

import etude.library.Aliases;
import etude.library.GameEntry;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.Dialogs;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Asks which spelling counts as which player, and lists those that are joined so that they can be separated. */
record AliasDialog(LibraryUpdater updater, Tasks tasks, Dialogs dialogs) {
    /** @param players those with the most games first */
    private record Names(List<String> players, Aliases aliases) {}

    /** The players of the selected games are the first to be suggested. */
    void show(List<GameEntry> selected) {
        tasks.run(
                Messages.get("library.readingNames"),
                monitor -> new Names(updater.library.players(), updater.library.aliases()),
                names -> ask(names, selected));
    }

    private void ask(Names names, List<GameEntry> selected) {
        List<String> choices = new ArrayList<>(names.players());
        choices.sort(Collator.getInstance(Locale.ROOT));
        choices.add(0, "");
        List<String> suggested = suggestion(names.players(), selected);
        JPanel form = new JPanel(new MigLayout("insets 0, gap 8, fillx, wrap 2", "[][grow, fill]"));
        form.add(
                UiStyles.styled(PlainText.paragraph(Messages.get("library.aliasHelp")), UiStyles.MUTED),
                "span, w 420!, h 40::");
        JComboBox<String> spelling =
                addChoice(form, "alias.spelling", Messages.get("library.aliasSpelling"), choices, suggested.get(1));
        JComboBox<String> player =
                addChoice(form, "alias.player", Messages.get("library.aliasPlayer"), choices, suggested.get(0));
        Map<String, JCheckBox> joined = addJoined(form, names.aliases());
        while (dialogs.form(Messages.get("library.aliasTitle"), form, Messages.get("common.apply"))) {
            String other = PlainComboBoxes.chosen(spelling);
            String name = PlainComboBoxes.chosen(player);
            if (other.isEmpty() ? name.isEmpty() : !name.isEmpty() && !name.equals(other)) {
                joined.values().removeIf(JCheckBox::isSelected);
                updater.changeAliases(List.copyOf(joined.keySet()), name, other);
                return;
            }
            dialogs.warning(Messages.get("library.aliasTitle"), Messages.get("library.aliasNeedsTwo"));
        }
    }

    private static JComboBox<String> addChoice(
            JPanel form, String id, String title, List<String> choices, String chosen) {
        JComboBox<String> box = PlainComboBoxes.box(id, title);
        PlainComboBoxes.offer(box, choices, chosen);
        JLabel label = PlainText.label(title);
        label.setLabelFor(box);
        form.add(label);
        form.add(box);
        return box;
    }

    private static Map<String, JCheckBox> addJoined(JPanel form, Aliases aliases) {
        Map<String, JCheckBox> boxes = new LinkedHashMap<>();
        JPanel list = new JPanel(new MigLayout("insets 0, gap 2, flowy"));
        for (Aliases.Alias alias : aliases.list()) {
            JCheckBox box = new JCheckBox("", true);
            box.putClientProperty("html.disable", true);
            box.setText(Messages.get("library.aliasRow", alias.spelling(), alias.player()));
            box.setName("alias.joined." + boxes.size());
            boxes.put(alias.spelling(), box);
            list.add(box);
        }
        if (!boxes.isEmpty()) {
            form.add(
                    UiStyles.styled(PlainText.label(Messages.get("library.aliasList")), UiStyles.MUTED),
                    "span, gaptop 8");
            form.add(Scrolling.bare(list), "span, w 420!, hmax 160");
        }
        return boxes;
    }

    /**
     * A player and another spelling, or two blanks. Only names of the selected games are suggested, and only those with the
     * same words, as in "Ada Quill" and "Quill, Ada".
     */
    private static List<String> suggestion(List<String> players, List<GameEntry> selected) {
        Map<Set<String>, List<String>> byWords = players.stream().collect(Collectors.groupingBy(AliasDialog::wordsOf));
        return selected.stream()
                .flatMap(game -> Stream.of(game.first().name(), game.second().name()))
                .map(name -> byWords.getOrDefault(wordsOf(name), List.of()))
                .filter(spellings -> spellings.size() > 1)
                .findFirst()
                .orElse(List.of("", ""));
    }

    private static Set<String> wordsOf(String name) {
        return Arrays.stream(name.toLowerCase(Locale.ROOT).split("[\\s,._]+", -1))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }
}
