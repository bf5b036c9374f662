package etude.ui.share;

import etude.diagram.Diagram;
import etude.format.Formats;
import etude.format.StudyFormat;
import etude.game.Line;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Job;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.workspace.OpenStudy;
import etude.workspace.Pasting;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Supplier;

/** Puts a part of the study in front on the clipboard. */
public final class CopyCommands {
    public final Command line;
    public final List<Command> others;

    private final Formats formats;
    private final Tasks tasks;
    private final Notices notices;

    public CopyCommands(VisibleStudy visible, Tasks tasks, Notices notices, Supplier<Diagram> board, Formats formats) {
        this.formats = formats;
        this.tasks = tasks;
        this.notices = notices;
        line = visible.command("edit.copyLine", Messages.get("share.copy.line"), this::copyLine)
                .enabledWhen(() -> visible.get().chapter().root().descendants() > 0)
                .key("menu C");
        others = List.of(
                visible.command(
                                "copy.position",
                                Messages.get("share.copy.position"),
                                study -> put(
                                        Messages.get("share.copied.position"),
                                        new StringSelection(study.position().text())))
                        .key("menu shift C"),
                visible.command("copy.png", Messages.get("share.copy.diagram"), study -> copyImage(board.get()))
                        .key("menu shift D"),
                visible.command("copy.svg", Messages.get("share.copy.svg"), study -> copySvg(board.get())),
                visible.command(
                                "copy.chapter",
                                Messages.get("share.copy.chapterOfAnyGame"),
                                study -> copyChapter(study.chapter()))
                        .labelled(() -> Messages.get(
                                "share.copy.chapter",
                                formats.recordFormat(visible.get().chapter().game()))));
    }

    /** The line that the cursor is in, from the start to its end. */
    private void copyLine(OpenStudy study) {
        Line whole =
                new Line(study.chapter().start(), study.place().end().path().moves());
        copy(Messages.get("share.copied.line"), monitor -> new StringSelection(Pasting.textOf(whole, formats)));
    }

    private void copyChapter(Chapter chapter) {
        StudyFormat format = formats.recordFormat(chapter.game());
        copy(
                Messages.get("share.copied.chapter"),
                monitor -> new StringSelection(format.text(Study.of(chapter.name(), List.of(chapter)))));
    }

    private void copyImage(Diagram diagram) {
        copy(Messages.get("share.copied.diagram"), monitor -> new Picture(onWhite(diagram.image())));
    }

    private void copySvg(Diagram diagram) {
        copy(Messages.get("share.copied.svg"), monitor -> new StringSelection(diagram.svg()));
    }

    private void copy(String confirmation, Job<Transferable> content) {
        tasks.run(Messages.get("share.copy.running"), content, made -> put(confirmation, made));
    }

    private void put(String confirmation, Transferable content) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content, null);
            notices.say(confirmation);
        } catch (IllegalStateException busy) {
            notices.warn(Messages.get("share.copy.failed"));
        }
    }

    /** Many programs paste confirmation is transparent as black. */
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
