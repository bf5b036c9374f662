package etude.ui;

import etude.module.GameModules;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.compose.ComposeCommands;
import etude.ui.host.SceneFactory;
import etude.ui.setup.BookCommands;
import etude.ui.setup.DraftApplier;
import etude.ui.setup.PlacementBar;
import etude.ui.setup.SetupCommands;
import etude.ui.setup.SetupMode;
import etude.ui.widget.Dialogs;
import etude.workspace.DataFolder;
import etude.workspace.Workspace;
import etude.workspace.compose.FairnessLog;
import etude.workspace.compose.Presets;

/** Wires setting up positions, testing their fairness and composing puzzles. */
final class ComposingWiring {
    final SetupCommands setup;
    final PlacementBar placement;
    final BookCommands book;
    final ComposeCommands puzzles;

    ComposingWiring(
            GameModules modules,
            DataFolder folder,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            SceneFactory looks) {
        Presets presets = new Presets(folder.data(), modules.formats());
        FairnessLog tested = new FairnessLog();
        setup = new SetupCommands(
                visible,
                modes,
                modules.games().all().get(0).start(),
                position -> new SetupMode(
                        position,
                        new DraftApplier(visible.editTarget(), modes, dialogs, workspace::open),
                        modules,
                        looks,
                        presets,
                        tested,
                        tasks,
                        dialogs,
                        notices));
        placement = new PlacementBar(visible, modules, tasks);
        book = new BookCommands(visible, modes, modules, workspace, tasks, dialogs, notices);
        puzzles = new ComposeCommands(visible, modes, looks, tasks, dialogs, notices, workspace, modules);
    }
}
