package etude.ui.share;

import com.formdev.flatlaf.FlatClientProperties;
import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.page.ImageFormat;
import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.host.SceneFactory;
import etude.ui.widget.LengthLimit;
import etude.ui.widget.TextChanges;
import java.awt.Desktop;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The choices of the Export dialog: what to make, of which part, and the few options that go with those. */
final class ExportForm {
    final JPanel choices = new JPanel(new MigLayout("insets 0, wrap, gapy 14"));
    final JPanel options = new JPanel(new MigLayout("insets 0, fillx, hidemode 3, gapy 4", "[][grow, fill]"));

    private final Optional<StudyParts> shown;
    private final PuzzlePicker picker;
    private final Formats formats;
    private final SceneFactory looks;
    private final Runnable changed;
    private final RadioGroup<ExportKind> kinds;
    private final RadioGroup<ExportPart> parts;
    private final JCheckBox scalable = checkBox("export.svg", Messages.get("share.option.svg"));
    private final JCheckBox fromHere = checkBox("export.fromHere", Messages.get("share.option.fromHere"));
    private final JCheckBox plain = checkBox("export.plain", Messages.get("share.option.plain"));
    private final JCheckBox browse = checkBox("export.browse", Messages.get("share.option.browse"));
    private final JTextField title = LengthLimit.on(new JTextField());
    private final JLabel titleLabel = new JLabel(Messages.get("common.title"));
    private final JComboBox<String> game = new JComboBox<>();
    private final JLabel gameLabel = new JLabel(Messages.get("share.option.game"));
    private Optional<ExportPart> wantedPart = Optional.empty();

    /** @param shown empty if no study shows, which leaves the bundled puzzles */
    ExportForm(Optional<StudyParts> shown, PuzzlePicker picker, Formats formats, SceneFactory looks, Runnable changed) {
        this.shown = shown;
        this.picker = picker;
        this.formats = formats;
        this.looks = looks;
        this.changed = changed;
        kinds = new RadioGroup<>(
                "export.kind",
                Messages.get("share.kind"),
                List.of(ExportKind.values()),
                ExportKind::title,
                kind -> update());
        parts = new RadioGroup<>(
                "export.part", Messages.get("share.part"), List.of(ExportPart.values()), this::titleOf, part -> {
                    wantedPart = Optional.of(part);
                    update();
                });
        choices.add(kinds);
        choices.add(parts);
        layOutOptions();
        picker.onChange(this::update);
    }

    private static JCheckBox checkBox(String name, String text) {
        JCheckBox box = new JCheckBox(text);
        box.setName(name);
        return box;
    }

    private void layOutOptions() {
        formats.games().all().forEach(each -> game.addItem(each.name()));
        addField("export.title", titleLabel, title);
        addField("export.game", gameLabel, game);
        for (JCheckBox box : List.of(scalable, fromHere, plain, browse)) {
            options.add(box, "span, wmin 0, wrap");
        }
        Stream.of(scalable, fromHere, plain).forEach(box -> box.addItemListener(event -> changed.run()));
        game.addActionListener(event -> changed.run());
        TextChanges.listen(title, changed);
        fromHere.setEnabled(shown.filter(StudyParts::isMidLine).isPresent());
        browse.setEnabled(Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE));
        browse.setSelected(browse.isEnabled());
    }

    private void addField(String name, JLabel label, JComponent field) {
        field.setName(name);
        field.getAccessibleContext().setAccessibleName(label.getText());
        label.setLabelFor(field);
        options.add(label);
        options.add(field, "wmin 0, wrap");
    }

    private String titleOf(ExportPart part) {
        return part == ExportPart.STUDY && shown.filter(StudyParts::filtered).isPresent()
                ? Messages.get("share.part.filtered")
                : part.title();
    }

    /** Begins with this kind if it can be made, and else with the first that can. */
    void start(ExportKind wanted) {
        kinds.offer(
                this::canMake,
                Stream.concat(Stream.of(wanted), Stream.of(ExportKind.values()))
                        .filter(this::canMake)
                        .findFirst()
                        .orElseThrow());
        update();
    }

    ExportKind kind() {
        return kinds.chosen();
    }

    JComponent firstControl() {
        return kinds.chosenButton();
    }

    boolean opensInBrowser() {
        return kind().isForBrowser() && browse.isSelected();
    }

    private boolean canMake(ExportKind kind) {
        return !partsOf(kind).isEmpty();
    }

    private List<ExportPart> partsOf(ExportKind kind) {
        return kind.parts().stream()
                .filter(part -> part == ExportPart.PUZZLES
                        || shown.filter(study -> study.has(part)).isPresent())
                .toList();
    }

    private void update() {
        ExportKind kind = kind();
        List<ExportPart> possible = partsOf(kind);
        parts.offer(possible::contains, wantedPart.filter(possible::contains).orElse(possible.get(0)));
        picker.setWanted(parts.chosen() == ExportPart.PUZZLES);
        Optional<Study> study = chosenPart();
        scalable.setVisible(kind == ExportKind.PICTURE);
        fromHere.setVisible(kind == ExportKind.ANIMATION);
        plain.setVisible(kind == ExportKind.RECORD && parts.chosen() != ExportPart.LINE);
        Stream.of(titleLabel, title).forEach(option -> option.setVisible(kind.isForBrowser()));
        browse.setVisible(kind.isForBrowser() && browse.isEnabled());
        title.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, study.map(Study::title).orElse(""));
        boolean mixed =
                kind == ExportKind.RECORD && study.filter(ExportForm::isMixed).isPresent();
        Stream.of(gameLabel, game).forEach(option -> option.setVisible(mixed));
        changed.run();
    }

    private static boolean isMixed(Study study) {
        return study.chapters().stream().map(Chapter::game).distinct().count() > 1;
    }

    private Optional<Study> chosenPart() {
        return parts.chosen() == ExportPart.PUZZLES ? picker.chosen() : shown.map(study -> study.study(parts.chosen()));
    }

    /** Empty while no puzzle is ticked. */
    Optional<Export> export() {
        return chosenPart().flatMap(study -> switch (kind()) {
            case PICTURE -> shown.map(this::picture);
            case ANIMATION -> shown.map(this::animation);
            case PAGE -> Optional.of(new PageExport(study.withTitle(titleFor(study)), looks));
            case WORKSHEET -> Optional.of(new WorksheetExport(titleFor(study), Puzzle.allIn(study), looks));
            case RECORD -> recordOf(study);
            case STARTS -> Optional.of(TextExport.ofStarts(study));
        });
    }

    private String titleFor(Study study) {
        return title.getText().isBlank() ? study.title() : title.getText().strip();
    }

    private Export picture(StudyParts study) {
        return new PictureExport(
                study.chapter().name(),
                study.board(),
                BoardIcons.theme(),
                scalable.isSelected() ? ImageFormat.SVG : ImageFormat.PNG);
    }

    private Export animation(StudyParts study) {
        return new AnimationExport(
                study.chapter(), fromHere.isSelected() ? study.cursor() : MovePath.ROOT, study.end(), looks);
    }

    /** A record holds one game, so the others' chapters are left out. */
    private Optional<Export> recordOf(Study study) {
        Game wanted = isMixed(study)
                ? formats.games().all().get(game.getSelectedIndex())
                : study.chapters().get(0).game();
        StudyFormat format = formats.recordFormat(wanted);
        return Optional.of(study.chapters().stream()
                        .filter(chapter -> chapter.game().equals(wanted))
                        .toList())
                .filter(chapters -> !chapters.isEmpty())
                .map(chapters -> TextExport.ofRecord(
                        study.withChapters(chapters), plain.isSelected() ? format.plain() : format));
    }
}
