package etude.ui;

import etude.library.Library;
import etude.library.report.Mistake;
import etude.module.GameModules;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.frame.MainMenus;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.explorer.ExplorerPage;
import etude.ui.library.report.ReportLauncher;
import etude.ui.library.table.GameTableActions;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import java.util.List;
import java.util.function.Consumer;

/** Wires the library's table, its reports and the explorer. */
final class LibraryWiring {
    final GameTableActions tables;

    private final VisibleStudy visible;
    private final SceneFactory looks;
    private final LibraryUpdater updater;
    private final GameOpener opener;
    private final Command report;

    LibraryWiring(
            GameModules modules,
            Settings settings,
            Library library,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            FileDialogs fileDialogs,
            Notices notices,
            SceneFactory looks,
            Consumer<List<Mistake>> redoMistakes) {
        this.visible = visible;
        this.looks = looks;
        updater = new LibraryUpdater(library, modules::explainer, visible, tasks, fileDialogs, dialogs, notices);
        opener = new GameOpener(library, workspace, modes, tasks, notices);
        report = new ReportLauncher(updater, opener, modes, modules, looks, settings, redoMistakes).show;
        tables = new GameTableActions(
                workspace,
                visible,
                modes,
                tasks,
                notices,
                updater,
                opener,
                report,
                fileDialogs,
                dialogs,
                modules.formats());
    }

    /** Fills the Library menu, and puts the explorer beside the study's board. */
    void addTo(MainMenus menus, BoardHost board, SideTabs side) {
        ExplorerPage explorer = new ExplorerPage(visible, updater, opener, board, looks, side);
        menus.library.group(tables.ofLibrary, explorer.toggle, report).group(updater.addFiles, updater.addStudy);
    }
}
