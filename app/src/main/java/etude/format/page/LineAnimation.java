package etude.format.page;

import etude.diagram.BoardTheme;
import etude.diagram.Diagram;
import etude.diagram.GamePainter;
import etude.diagram.PieceCount;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.game.Piece;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Place;
import etude.study.Ply;
import etude.task.Monitor;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.ToIntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A line as a GIF that loops: a frame for each action, with its drawings and glyph, and the counts and the turn below the board. */
public final class LineAnimation {
    public static final String ENDING = ".gif";

    private static final int MOST_FRAMES = 1000;
    private static final int BOARD_SIZE = 480;
    private static final int MARGIN = 10;
    private static final int ROW_HEIGHT = 30;
    private static final int ICON_SIZE = 26;
    private static final int COUNT_GAP = 14;
    private static final Color CRITICAL = new Color(0xC9302A);
    private static final Font CAPTION_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 15);

    /** In hundredths of a second. */
    private static final int PAUSE = 110;

    private static final int LAST_PAUSE = 350;

    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private LineAnimation() {}

    /** Shows a path of the chapter's tree, from one of its beginnings on. */
    public static void save(Chapter chapter, MovePath from, MovePath to, BoardLooks looks, Path file, Monitor monitor)
            throws FormatException {
        List<Place> line = new ArrayList<>(List.of(new Place(chapter.root(), Ply.start(chapter.start())).toward(to)));
        for (int length = to.length(); length > from.length(); length--) {
            line.add(line.get(line.size() - 1).previous());
        }
        Collections.reverse(line);
        if (line.size() > MOST_FRAMES) {
            throw new FormatException(Messages.get("files.fault.animationTooLong", MOST_FRAMES, line.size()));
        }
        SafeFiles.write(file, out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(buffer);
                writer.prepareWriteSequence(null);
                BufferedImage shown = null;
                for (int i = 0; i < line.size(); i++) {
                    if (monitor.isCancelled()) {
                        throw new CancellationException();
                    }
                    monitor.progress(i / (double) line.size());
                    BufferedImage frame = frame(line.get(i), looks);
                    IIOMetadata timing = timing(writer, i == line.size() - 1 ? LAST_PAUSE : PAUSE, i == 0);
                    writer.writeToSequence(
                            new IIOImage(shown == null ? frame : changes(shown, frame), null, timing), null);
                    shown = frame;
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        });
    }

    private static BufferedImage frame(Place place, BoardLooks looks) {
        Position position = place.ply().position();
        Scene scene = looks.after(place.ply(), place.node().notes());
        BufferedImage board = new Diagram(scene, BoardTheme.LIGHT, BOARD_SIZE).image();
        BufferedImage frame = new BufferedImage(
                board.getWidth() + 2 * MARGIN,
                board.getHeight() + 2 * MARGIN + 2 * ROW_HEIGHT,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = frame.createGraphics();
        graphics.fillRect(0, 0, frame.getWidth(), frame.getHeight());
        graphics.drawImage(board, MARGIN, MARGIN, null);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(CAPTION_FONT);
        graphics.translate(frame.getWidth() / 2, frame.getHeight() - ROW_HEIGHT - MARGIN);
        paintCounts(graphics, looks.counts().apply(position), scene.painter());
        graphics.translate(0, ROW_HEIGHT);
        String turn = TurnText.withGlyphs(place);
        paintCaption(
                graphics,
                turn.isEmpty() || position.isOver() ? (turn + "   " + position.status()).strip() : turn,
                board.getWidth());
        graphics.dispose();
        return frame;
    }

    /** A row whose baseline has its middle at the origin. */
    private static void paintCounts(Graphics2D graphics, List<PieceCount> counts, GamePainter painter) {
        FontMetrics metrics = graphics.getFontMetrics();
        ToIntFunction<PieceCount> width =
                count -> (count.piece() == null ? 0 : ICON_SIZE) + metrics.stringWidth(count.text()) + COUNT_GAP;
        int x = (COUNT_GAP - counts.stream().mapToInt(width).sum()) / 2;
        for (PieceCount count : counts) {
            Piece piece = count.piece();
            if (piece != null) {
                BufferedImage icon = Diagram.ofPiece(painter, piece, BoardTheme.LIGHT, ICON_SIZE);
                graphics.drawImage(icon, x, -(ICON_SIZE + metrics.getAscent() - metrics.getDescent()) / 2, null);
            }
            graphics.setColor(count.kind() == PieceCount.Kind.CRITICAL ? CRITICAL : BoardTheme.LIGHT.label());
            graphics.drawString(count.text(), x + (piece == null ? 0 : ICON_SIZE), 0);
            x += width.applyAsInt(count);
        }
    }

    private static void paintCaption(Graphics2D graphics, String caption, int room) {
        float fit = Math.min(1, room / (float) graphics.getFontMetrics().stringWidth(caption));
        graphics.setFont(CAPTION_FONT.deriveFont(fit * CAPTION_FONT.getSize()));
        graphics.setColor(BoardTheme.LIGHT.label());
        graphics.drawString(caption, -graphics.getFontMetrics().stringWidth(caption) / 2, 0);
    }

    /** Transparent where nothing changes, which keeps the file small and the board's colours steady. */
    private static BufferedImage changes(BufferedImage before, BufferedImage after) {
        BufferedImage changes = new BufferedImage(after.getWidth(), after.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < after.getHeight(); y++) {
            for (int x = 0; x < after.getWidth(); x++) {
                int colour = after.getRGB(x, y);
                changes.setRGB(x, y, colour == before.getRGB(x, y) ? 0 : colour);
            }
        }
        return changes;
    }

    private static IIOMetadata timing(ImageWriter writer, int pause, boolean first) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        // The writer puts in the true size, but ignores all the rest unless it is given some size.
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        "0",
                        "imageTopPosition",
                        "0",
                        "imageWidth",
                        "1",
                        "imageHeight",
                        "1",
                        "interlaceFlag",
                        "FALSE"));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "FALSE",
                        "transparentColorIndex", "0",
                        "delayTime", Integer.toString(pause)));
        if (first) {
            // The extension by which a GIF says that it repeats for ever.
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(
                ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_INT_RGB), null);
        metadata.setFromTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        attributes.forEach(child::setAttribute);
        parent.appendChild(child);
        return child;
    }
}
