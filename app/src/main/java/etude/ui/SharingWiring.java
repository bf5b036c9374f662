package etude.ui;

import etude.diagram.Diagram;
import etude.format.Formats;
import etude.format.page.ImageFormat;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.board.BoardIcons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.frame.MainMenus;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.share.CopyCommands;
import etude.ui.share.ExportCommands;
import etude.ui.share.WorksheetExport;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.ChapterFilter;
import java.util.function.Supplier;

/** Wires exporting and copying. */
final class SharingWiring {
    final Menu exportMenu;
    final CopyCommands copies;

    /** @param filter says which chapters are listed, and so exported */
    SharingWiring(
            Formats formats,
            VisibleStudy visible,
            Tasks tasks,
            Dialogs dialogs,
            FileDialogs fileDialogs,
            Notices notices,
            SceneFactory looks,
            BoardHost board,
            Supplier<ChapterFilter> filter) {
        Supplier<Diagram> diagram = () -> new Diagram(board.scene(), BoardIcons.theme(), ImageFormat.USUAL_SIZE);
        ExportCommands exports = new ExportCommands(visible, filter, fileDialogs, tasks, notices, formats);
        WorksheetExport worksheet = new WorksheetExport(visible, looks, formats, dialogs, tasks, exports);
        copies = new CopyCommands(visible, tasks, notices, diagram, formats);
        exportMenu = new Menu(Messages.get("menu.export"))
                .group(exports.records())
                .group(exports.positions())
                .group(exports.pages(looks))
                .group(worksheet.command)
                .group(exports.diagrams(diagram))
                .group(exports.animations(looks));
    }

    void addTo(MainMenus menus, Command paste) {
        menus.edit.group(copies.line, paste).group(copies.others);
    }
}
