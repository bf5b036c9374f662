package etude.ui.share;

import etude.diagram.Scene;
import etude.format.Formats;
import etude.format.page.ImageFormat;
import etude.game.Line;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.board.BoardIcons;
import etude.ui.command.Command;
import etude.workspace.OpenStudy;
import etude.workspace.Pasting;
import java.awt.datatransfer.StringSelection;
import java.util.function.Supplier;

/** The copies that are wanted often enough to have a key. The Export dialog makes the others. */
public final class CopyCommands {
    public final Command line;
    public final Command position;
    public final Command picture;

    public CopyCommands(VisibleStudy visible, Supplier<Scene> board, Formats formats, Exporter exporter) {
        line = visible.command("edit.copyLine", Messages.get("share.copy.line"), study -> {
                    Line whole = wholeLine(study);
                    exporter.copy(
                            monitor -> new StringSelection(Pasting.textOf(whole, formats)),
                            Messages.get("share.copied.line"));
                })
                .enabledWhen(() -> visible.get().chapter().root().descendants() > 0)
                .key("menu C");
        position = visible.command(
                        "copy.position",
                        Messages.get("share.copy.position"),
                        study -> exporter.put(
                                new StringSelection(study.position().text()), Messages.get("share.copied.position")))
                .key("menu shift C");
        picture = visible.command(
                        "copy.png",
                        Messages.get("share.copy.picture"),
                        study -> exporter.copy(
                                new PictureExport(
                                        study.chapter().name(), board.get(), BoardIcons.theme(), ImageFormat.PNG),
                                Messages.get("share.copied.picture")))
                .key("menu shift D");
    }

    /** The line that the cursor is in, from the start to its end. */
    private static Line wholeLine(OpenStudy study) {
        return new Line(study.chapter().start(), study.place().end().path().moves());
    }
}
