package etude.ui.library.table;

import etude.text.Messages;
import etude.ui.activity.Notices;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Takes files and folders that are dropped on a component, or on any part of it. */
final class FileDrop extends TransferHandler {
    private final Consumer<List<Path>> dropped;
    private final Notices notices;

    FileDrop(Consumer<List<Path>> dropped, Notices notices) {
        this.dropped = dropped;
        this.notices = notices;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
            // After a move, the source would delete its original.
            drop.setDropAction(COPY);
        }
        return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            dropped.accept(files.stream().map(file -> ((File) file).toPath()).toList());
            return true;
        } catch (IOException | UnsupportedFlavorException failure) {
            notices.warn(Messages.get("library.dropUnreadable"));
            return false;
        }
    }
}
