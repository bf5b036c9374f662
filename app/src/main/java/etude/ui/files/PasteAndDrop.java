package etude.ui.files;

import etude.format.Formats;
import etude.format.ReadResult;
import etude.format.StudyReader;
import etude.format.io.FileErrors;
import etude.game.Position;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.workspace.EditTarget;
import etude.workspace.OpenStudy;
import etude.workspace.Pasting;
import etude.workspace.Workspace;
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
public final class PasteAndDrop extends TransferHandler {
    public final Command paste =
            new Command("edit.paste", Messages.get("files.pastePosition"), this::paste).key("menu V");

    private final Formats formats;
    private final Workspace workspace;
    private final Tasks tasks;
    private final Notices notices;
    private final StudyOpener opener;
    private final ContinueOffer offer;

    /** What pasted text holds, and the chapters that it could continue. */
    private record Pasted(ReadResult reading, Optional<ContinueOffer.Found> laterCopies) {}

    /** Files, or else text. */
    private record Transferred(List<Path> files, String text) {
        static Transferred of(@Nullable Transferable data) throws IOException {
            try {
                if (data != null && data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
                    List<?> files = (List<?>) data.getTransferData(DataFlavor.javaFileListFlavor);
                    return new Transferred(
                            files.stream().map(file -> ((File) file).toPath()).toList(), "");
                }
                return new Transferred(
                        List.of(), data == null ? "" : (String) data.getTransferData(DataFlavor.stringFlavor));
            } catch (UnsupportedFlavorException neither) {
                return new Transferred(List.of(), "");
            }
        }
    }

    public PasteAndDrop(
            Workspace workspace,
            Tasks tasks,
            Notices notices,
            StudyOpener opener,
            ContinueOffer offer,
            Formats formats) {
        this.formats = formats;
        this.workspace = workspace;
        this.tasks = tasks;
        this.notices = notices;
        this.opener = opener;
        this.offer = offer;
    }

    /** The program that owns the clipboard may be slow to answer. */
    private void paste() {
        EditTarget target = EditTarget.at(workspace);
        Optional<Position> here = here();
        tasks.run(Messages.get("files.pasting"), monitor -> clipboard(), content -> take(content, target, here));
    }

    private Optional<Position> here() {
        return workspace.current().map(OpenStudy::position);
    }

    private static Transferred clipboard() throws IOException {
        try {
            return Transferred.of(
                    Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null));
        } catch (IllegalStateException busy) {
            throw new IOException(Messages.get("files.clipboardBusy"), busy);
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
            Transferred content = Transferred.of(drop.getTransferable());
            // No dialog may open until the drag has ended.
            SwingUtilities.invokeLater(() -> take(content, EditTarget.at(workspace), here()));
            return true;
        } catch (IOException failure) {
            notices.warn(Messages.get("files.dropFailed", FileErrors.describe(failure)));
            return false;
        }
    }

    private void take(Transferred content, EditTarget target, Optional<Position> here) {
        if (!content.files().isEmpty()) {
            opener.open(content.files());
        } else if (content.text().isBlank()) {
            notices.warn(Messages.get("files.clipboardEmpty"));
        } else {
            Optional<ContinueOffer.Target> study = target.study().map(ContinueOffer.Target::of);
            tasks.run(
                    Messages.get("files.pasting"),
                    monitor -> {
                        StudyReader reader = formats.reader(monitor::progress, monitor::isCancelled);
                        ReadResult reading = here.isPresent()
                                ? reader.paste(content.text(), here.get())
                                : reader.read(content.text(), "");
                        return new Pasted(
                                reading,
                                study.flatMap(
                                        open -> offer.find(open, reading.study().chapters())));
                    },
                    pasted -> insert(pasted, target));
        }
    }

    private void insert(Pasted pasted, EditTarget target) {
        ReadResult reading = pasted.reading();
        opener.inFront(() -> {
            target.study().ifPresent(workspace::select);
            target.returnTo();
            String keepApart = Messages.get(
                    "library.pasteApart", reading.study().chapters().size());
            if (pasted.laterCopies().map(found -> offer.ask(found, keepApart)).orElse(true)) {
                notices.say(Pasting.into(workspace, reading.study()));
            }
        });
        opener.showWarnings(Messages.get("files.pasteWarnings"), reading.warnings());
    }
}
