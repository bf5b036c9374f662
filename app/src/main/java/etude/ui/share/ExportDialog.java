package etude.ui.share;

import com.formdev.flatlaf.util.UIScale;
import etude.format.Formats;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Dialogs;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The one dialog for all exports: the choices, a preview that follows them, and the buttons that save or copy. */
final class ExportDialog extends JDialog {
    private static final int PREVIEW_SIZE = 400;

    private final PuzzlePicker picker;
    private final ExportForm form;
    private final PreviewPane preview = new PreviewPane();
    private final Worker worker = new Worker("Preview", SwingUtilities::invokeLater);
    private final Command save;
    private final Command copy;

    ExportDialog(
            @Nullable Window owner,
            Optional<StudyParts> shown,
            PuzzlePicker picker,
            Formats formats,
            SceneFactory looks,
            Exporter exporter,
            Runnable help) {
        super(owner, Messages.get("share.export.dialogTitle"), ModalityType.APPLICATION_MODAL);
        this.picker = picker;
        form = new ExportForm(shown, picker, formats, looks, this::showPreview);
        save = new Command("export.save", Messages.get("share.export.save"), () -> {
            if (exporter.save(form.export().orElseThrow(), form.opensInBrowser())) {
                dispose();
            }
        });
        copy = new Command("export.copy", Messages.get("share.export.copy"), () -> {
            exporter.copy(form.export().orElseThrow(), Messages.get("share.copied.export"));
            dispose();
        });
        layOut();
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Dialogs.closeOnEscape(this);
        getRootPane()
                .registerKeyboardAction(
                        event -> help.run(), KeyStroke.getKeyStroke("F1"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        setMinimumSize(UIScale.scale(new Dimension(760, 460)));
        setSize(UIScale.scale(new Dimension(890, 540)));
        setLocationRelativeTo(owner);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                form.firstControl().requestFocusInWindow();
            }
        });
    }

    private void layOut() {
        JPanel result = new JPanel(new MigLayout("insets 0, fill, wrap, gapy 8", "[grow, fill]", "[grow, fill][]"));
        result.add(preview, "w 0:0:, h 0:0:");
        result.add(form.options, "w 0:0:");
        JPanel columns = new JPanel(new MigLayout("insets 0, filly, nogrid, hidemode 3", "[grow]", "[fill]"));
        columns.add(form.choices, "growy, shrinkx 0");
        columns.add(picker, "grow, w 0:0:, gapleft 16");
        columns.add(result, "grow, w 0:0:, gapleft 16");
        JButton saving = (JButton) UiStyles.styled(Buttons.of(save), UiStyles.PRIMARY);
        JPanel content = new JPanel(new MigLayout("insets 14, fill, gapy 12", "[grow]", "[grow, fill][]"));
        content.add(columns, "grow, w 0:0:, h 0:0:, wrap");
        content.add(saving, "split 3, tag ok");
        content.add(Buttons.of(copy), "tag other");
        content.add(
                Buttons.of(new Command("export.cancel", Messages.get("common.cancel"), this::dispose)), "tag cancel");
        setContentPane(content);
        getRootPane().setDefaultButton(saving);
    }

    /** Returns once it has closed, with the kind that was chosen last. */
    ExportKind open(ExportKind first) {
        form.start(first);
        setVisible(true);
        worker.close();
        return form.kind();
    }

    private void showPreview() {
        Optional<Export> export = form.export();
        save.setEnabled(export.isPresent());
        copy.setEnabled(export.flatMap(Export::forClipboard).isPresent());
        if (export.isEmpty()) {
            worker.cancel();
            preview.show(Preview.ofText(picker.isLoading() ? "" : Messages.get("share.puzzles.noneChosen"), ""));
            return;
        }
        int pixels = (int) (UIScale.scale(PREVIEW_SIZE) * UIScale.getSystemScaleFactor(getGraphicsConfiguration()));
        worker.start(monitor -> export.get().preview(pixels), preview::show, failure -> {
            save.setEnabled(false);
            copy.setEnabled(false);
            preview.show(Preview.ofText(failure.message(), ""));
        });
    }
}
