package etude.ui.share;

import etude.format.io.FormatException;
import etude.task.Job;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.widget.FileDialogs;
import java.awt.Desktop;
import java.awt.Toolkit;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Writes to a file or to the clipboard in the background, and says when that is done. */
public final class Exporter {
    private final FileDialogs files;
    private final Tasks tasks;
    private final Notices notices;

    public Exporter(FileDialogs files, Tasks tasks, Notices notices) {
        this.files = files;
        this.tasks = tasks;
        this.notices = notices;
    }

    /** Asks for a file, and gives whether the user chose one. */
    boolean save(Export export, boolean thenBrowse) {
        Optional<Path> chosen = files.save(Messages.get("share.export.dialogTitle"), export.name(), export.endings());
        chosen.ifPresent(file -> tasks.run(
                Messages.get("share.export.running"),
                monitor -> {
                    export.save(file, monitor);
                    if (thenBrowse) {
                        browse(file);
                    }
                    return file;
                },
                written -> notices.say(Messages.get("share.export.done", written))));
        return chosen.isPresent();
    }

    private static void browse(Path file) throws FormatException {
        try {
            Desktop.getDesktop().browse(file.toUri());
        } catch (IOException failure) {
            throw new FormatException(Messages.get("share.export.browserFailed", file), failure);
        }
    }

    void copy(Export export, String confirmation) {
        copy(export.forClipboard().orElseThrow(), confirmation);
    }

    void copy(Job<Transferable> content, String confirmation) {
        tasks.run(Messages.get("share.copy.running"), content, made -> put(made, confirmation));
    }

    void put(Transferable content, String confirmation) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content, null);
            notices.say(confirmation);
        } catch (IllegalStateException busy) {
            notices.warn(Messages.get("share.copy.failed"));
        }
    }
}
