package etude.ui.share;

import etude.format.StudyFormat;
import etude.study.Chapter;
import etude.study.Study;
import etude.ui.board.Diagram;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.util.List;

/** Puts a part of the study in front on the clipboard. */
final class Copies {
    private final Shell shell;

    Copies(Shell shell) {
        this.shell = shell;
    }

    void position() {
        put(
                "the position",
                new StringSelection(shell.workspace().study().position().text()));
    }

    void chapter() {
        Chapter chapter = shell.workspace().study().chapter();
        StudyFormat format = StudyFormat.recordOf(chapter.game());
        copy("the chapter", monitor -> new StringSelection(format.text(Study.of(chapter.name(), List.of(chapter)))));
    }

    void image(Diagram diagram) {
        copy("the diagram", monitor -> new Picture(onWhite(diagram.image())));
    }

    void svg(Diagram diagram) {
        copy("the diagram as SVG text", monitor -> new StringSelection(diagram.svg()));
    }

    private void copy(String what, Task<Transferable> content) {
        shell.run("Copying", content, made -> put(what, made));
    }

    private void put(String what, Transferable content) {
        try {
            shell.window().getToolkit().getSystemClipboard().setContents(content, null);
            shell.say("Copied " + what + ".");
        } catch (IllegalStateException busy) {
            shell.warn("Could not copy " + what + ": another program is using the clipboard.");
        }
    }

    /** Many programs paste what is transparent as black. */
    private static BufferedImage onWhite(BufferedImage image) {
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = opaque.createGraphics();
        graphics.drawImage(image, 0, 0, Color.WHITE, null);
        graphics.dispose();
        return opaque;
    }

    private record Picture(BufferedImage image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}
