package etude.ui;

import etude.library.Library;
import etude.module.GameModules;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.files.ContinueOffer;
import etude.ui.files.FileCommands;
import etude.ui.files.PasteAndDrop;
import etude.ui.files.StudyOpener;
import etude.ui.files.StudySaver;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.RecentFiles;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import java.util.List;

/** Wires making, opening, saving and pasting studies. */
final class FilesWiring {
    final StudyOpener opener;
    final StudySaver saver;
    final FileCommands commands;
    final PasteAndDrop pasteAndDrop;
    final List<Command> switching;

    FilesWiring(
            GameModules modules,
            Settings settings,
            Library library,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            FileDialogs fileDialogs,
            Notices notices) {
        RecentFiles recent = new RecentFiles(settings);
        saver = new StudySaver(fileDialogs, dialogs, notices, recent);
        ContinueOffer offer = new ContinueOffer(workspace, library, dialogs, notices);
        opener = new StudyOpener(workspace, modes, tasks, dialogs, recent, offer, modules.formats());
        commands = new FileCommands(workspace, modules, opener, saver, fileDialogs);
        pasteAndDrop = new PasteAndDrop(workspace, tasks, notices, opener, offer, modules.formats());
        pasteAndDrop.paste.enabledWhen(() -> modes.current().isEmpty());
        switching = FileCommands.studySwitching(workspace, visible);
    }
}
