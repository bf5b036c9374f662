package etude.ui.files;

import etude.format.Reading;
import etude.format.StudyReader;
import etude.format.io.FileErrors;
import etude.game.Position;
import etude.ui.shell.Shell;
import etude.workspace.OpenStudy;
import etude.workspace.Pasting;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Takes in what is pasted or dropped: files, or the text of a position, some moves or a record. */
final class Transfers extends TransferHandler {
    private final Shell shell;
    private final Opener opener;

    /** Files, or else text. */
    private record Content(List<Path> files, String text) {
        static Content of(@Nullable Transferable data) throws IOException {
            try {
                if (data != null && data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
                    List<?> files = (List<?>) data.getTransferData(DataFlavor.javaFileListFlavor);
                    return new Content(
                            files.stream().map(file -> ((File) file).toPath()).toList(), "");
                }
                return new Content(
                        List.of(), data == null ? "" : (String) data.getTransferData(DataFlavor.stringFlavor));
            } catch (UnsupportedFlavorException neither) {
                return new Content(List.of(), "");
            }
        }
    }

    Transfers(Shell shell, Opener opener) {
        this.shell = shell;
        this.opener = opener;
    }

    /** The program that owns the clipboard may be slow to answer. */
    void paste() {
        shell.run("Pasting", monitor -> clipboard(), this::take);
    }

    private static Content clipboard() throws IOException {
        try {
            return Content.of(Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null));
        } catch (IllegalStateException busy) {
            throw new IOException("Another program is using the clipboard. Try again.", busy);
        }
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean fits = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
        if (fits && drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
            // After a move, the source would delete its original.
            drop.setDropAction(COPY);
        }
        return fits;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            Content content = Content.of(drop.getTransferable());
            // No dialog may open until the drag has ended.
            SwingUtilities.invokeLater(() -> take(content));
            return true;
        } catch (IOException failure) {
            shell.warn("What was dropped could not be read: " + FileErrors.describe(failure));
            return false;
        }
    }

    private void take(Content content) {
        if (!content.files().isEmpty()) {
            opener.open(content.files());
        } else if (content.text().isBlank()) {
            shell.warn("There is no text or file to paste.");
        } else {
            Optional<Position> here = shell.workspace().current().map(OpenStudy::position);
            shell.run(
                    "Pasting",
                    monitor -> {
                        StudyReader reader = new StudyReader(monitor::progress, monitor::isCancelled);
                        return here.isPresent()
                                ? reader.paste(content.text(), here.get())
                                : reader.read(content.text(), "");
                    },
                    this::insert);
        }
    }

    private void insert(Reading reading) {
        opener.inFront(() -> shell.say(Pasting.into(shell.workspace(), reading.study())));
        opener.showWarnings("the pasted text", reading.warnings());
    }
}
