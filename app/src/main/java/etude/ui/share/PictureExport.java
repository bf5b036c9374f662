package etude.ui.share;

import etude.diagram.BoardTheme;
import etude.diagram.Diagram;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.page.ImageFormat;
import etude.task.Job;
import etude.task.Monitor;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The board as the window shows it. */
record PictureExport(String name, Scene scene, BoardTheme theme, ImageFormat format) implements Export {
    @Override
    public List<String> endings() {
        return List.of(format.ending());
    }

    @Override
    public Preview preview(int pixels) {
        return new Preview(
                Messages.get("share.summary.picture", format),
                List.of(new Preview.Picture(new Diagram(scene, theme, pixels).image(), "")),
                "");
    }

    @Override
    public void save(Path file, Monitor monitor) throws FormatException {
        format.save(diagram(), file);
    }

    @Override
    public Optional<Job<Transferable>> forClipboard() {
        return Optional.of(monitor -> format == ImageFormat.SVG
                ? new StringSelection(diagram().svg())
                : new ImageSelection(onWhite(diagram().image())));
    }

    private Diagram diagram() {
        return new Diagram(scene, theme, ImageFormat.USUAL_SIZE);
    }

    /** Many programs paste what is transparent as black. */
    private static BufferedImage onWhite(BufferedImage image) {
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = opaque.createGraphics();
        graphics.drawImage(image, 0, 0, Color.WHITE, null);
        graphics.dispose();
        return opaque;
    }

    private record ImageSelection(BufferedImage image) implements Transferable {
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
