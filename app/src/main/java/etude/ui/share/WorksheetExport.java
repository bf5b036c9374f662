package etude.ui.share;

import etude.format.Formats;
import etude.format.io.FormatException;
import etude.format.page.StudyPage;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import etude.puzzle.Puzzle;
import etude.text.Messages;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Dialogs;
import etude.ui.widget.LengthLimit;
import java.awt.Desktop;
import java.io.IOException;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Asks which puzzles to hand out, and saves them as a worksheet. The browser prints it. */
public final class WorksheetExport {
    private static final int TITLE_COLUMNS = 30;

    public final Command command = new Command("export.worksheet", Messages.get("share.export.worksheet"), this::begin);

    private final VisibleStudy visible;
    private final SceneFactory looks;
    private final Formats formats;
    private final Dialogs dialogs;
    private final Tasks tasks;
    private final ExportCommands exports;

    public WorksheetExport(
            VisibleStudy visible,
            SceneFactory looks,
            Formats formats,
            Dialogs dialogs,
            Tasks tasks,
            ExportCommands exports) {
        this.visible = visible;
        this.looks = looks;
        this.formats = formats;
        this.dialogs = dialogs;
        this.tasks = tasks;
        this.exports = exports;
    }

    /** The puzzles of the study in front or, if it has none, those that come with Etude. */
    private void begin() {
        List<Puzzle> own =
                visible.shown().map(study -> Puzzle.allIn(study.study())).orElse(List.of());
        if (own.isEmpty()) {
            tasks.run(
                    Messages.get("share.worksheet.loading"),
                    monitor -> new PuzzleCatalogue(formats)
                            .all().stream().map(PuzzleEntry::puzzle).toList(),
                    bundled ->
                            choose(Messages.get("share.worksheet.puzzles"), new PuzzlePicker(bundled, false, looks)));
        } else {
            choose(visible.get().name(), new PuzzlePicker(own, true, looks));
        }
    }

    private void choose(String suggestion, PuzzlePicker choice) {
        JTextField title = LengthLimit.on(new JTextField(suggestion, TITLE_COLUMNS));
        title.getAccessibleContext().setAccessibleName(Messages.get("common.title"));
        boolean canOpen = Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE);
        JCheckBox open = new JCheckBox(Messages.get("share.worksheet.openAfterSaving"), canOpen);
        open.setEnabled(canOpen);
        open.setName("worksheet.open");
        JPanel form = new JPanel(new MigLayout("insets 0, fill, wrap 2", "[][grow]", "[][grow][]"));
        form.add(new JLabel(Messages.get("common.title")));
        form.add(title, "growx");
        form.add(choice, "span, grow");
        form.add(open, "span");
        while (dialogs.form(Messages.get("share.worksheet.dialogTitle"), form, Messages.get("share.worksheet.save"))) {
            if (!choice.chosen().isEmpty()) {
                save(title.getText().strip(), choice.chosen(), open.isSelected());
                return;
            }
            dialogs.warning(Messages.get("share.worksheet.dialogTitle"), Messages.get("share.worksheet.noneChosen"));
        }
    }

    private void save(String title, List<Puzzle> puzzles, boolean open) {
        exports.export(Messages.get("share.worksheet.fileName", title), StudyPage.ENDING, (file, monitor) -> {
            looks.handouts().worksheet(title, puzzles, file, monitor);
            if (open) {
                try {
                    Desktop.getDesktop().browse(file.toUri());
                } catch (IOException failure) {
                    throw new FormatException(Messages.get("share.worksheet.browserFailed", file), failure);
                }
            }
        });
    }
}
