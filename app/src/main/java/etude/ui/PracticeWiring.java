package etude.ui;

import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.practice.progress.ProgressStore;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.files.WelcomePage;
import etude.ui.frame.MainMenus;
import etude.ui.host.SceneFactory;
import etude.ui.practice.DueButton;
import etude.ui.practice.PracticeCommands;
import etude.ui.practice.PracticeLauncher;
import etude.ui.widget.Dialogs;
import etude.workspace.Profile;
import etude.workspace.RepertoireWatcher;
import etude.workspace.Workspace;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import javax.swing.SwingUtilities;

/** Wires the exercises, the puzzle browser and the user's progress. */
final class PracticeWiring {
    final PracticeLauncher launcher;
    final PracticeCommands commands;
    final RepertoireWatcher repertoires;

    private final DueButton due;

    /** @param review starts a review of the chapter that shows */
    PracticeWiring(
            GameModules modules,
            Profile profile,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            SceneFactory looks,
            Runnable review) {
        PuzzleCatalogue catalogue = new PuzzleCatalogue(modules.formats());
        ProgressStore store = new ProgressStore(
                profile.folder().data(),
                modules.formats(),
                catalogue,
                Clock.system(ZoneId.systemDefault()),
                warning -> SwingUtilities.invokeLater(() -> notices.warn(warning)));
        repertoires = new RepertoireWatcher(workspace, store);
        launcher = new PracticeLauncher(
                modules,
                store,
                catalogue,
                workspace,
                profile.settings(),
                modes,
                tasks,
                dialogs,
                notices,
                looks,
                review);
        commands = new PracticeCommands(modules, visible, launcher, repertoires);
        due = new DueButton(store, catalogue, commands.revise, commands.progress);
    }

    WelcomePage.PracticeLinks welcomeLinks() {
        return new WelcomePage.PracticeLinks(commands::newGame, commands::courses, commands.browse, due.view());
    }

    /** The commands that have a button in the top bar. */
    List<Command> tools() {
        return List.of(commands.play, commands.browse);
    }

    void addTo(MainMenus menus) {
        menus.puzzles.group(commands.browse).group(commands.solveChapter, commands.browseStudy);
        menus.practice
                .group(commands.play, commands.practiseLines, commands.guess, commands.redoMistakes)
                .group(commands.courseMenu(), commands.playAsLesson)
                .group(commands.revise, commands.progress);
    }
}
