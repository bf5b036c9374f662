package etude.ui;

import etude.module.GameModules;
import etude.practice.Grader;
import etude.practice.OpeningTrees;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.explorer.ExplorerPage;
import etude.ui.library.explorer.PositionPanel;
import etude.ui.library.table.GameTableActions;
import etude.ui.opening.RepertoirePanel;
import etude.ui.opening.TreeGrowth;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.ui.widget.SideTabs;
import etude.workspace.Workspace;

/** Wires the library's table, the explorer and the opening trees. */
final class LibraryWiring {
    final GameTableActions tables;
    final OpeningTrees trees;
    final LibraryUpdater updater;
    final Command growTree;

    private final VisibleStudy visible;
    private final SceneFactory looks;
    private final GameOpener opener;
    private final Tasks tasks;
    private final Grader grader;

    LibraryWiring(
            GameModules modules,
            LibraryUpdater updater,
            GameOpener opener,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            FileDialogs fileDialogs,
            Notices notices,
            SceneFactory looks,
            Command report) {
        this.visible = visible;
        this.looks = looks;
        this.updater = updater;
        this.opener = opener;
        this.tasks = tasks;
        trees = new OpeningTrees(modules.formats());
        grader = new Grader(modules::explainer);
        growTree = new TreeGrowth(visible, workspace, modules, tasks.lane(), dialogs, notices).command;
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

    /** Puts the explorer beside the study's board. */
    ExplorerPage addExplorer(BoardHost board, SideTabs side) {
        return new ExplorerPage(
                visible,
                updater,
                new PositionPanel(visible, trees, opener, board, looks, updater.addFiles, growTree),
                new RepertoirePanel(visible, trees, updater.library, opener, grader, tasks, board),
                side);
    }
}
