package etude.ui;

import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.practice.coach.Coach;
import etude.practice.course.CourseCatalogue;
import etude.practice.progress.ProgressStore;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.files.WelcomePage;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.MyGames;
import etude.ui.library.report.MyDataMenu;
import etude.ui.library.report.ReportExits;
import etude.ui.library.report.ReportLauncher;
import etude.ui.library.report.ReportReader;
import etude.ui.practice.PracticeCommands;
import etude.ui.practice.PracticeLauncher;
import etude.ui.practice.TodayCard;
import etude.ui.widget.Dialogs;
import etude.workspace.Profile;
import etude.workspace.RepertoireWatcher;
import etude.workspace.Workspace;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import javax.swing.SwingUtilities;

/** Wires the exercises, the puzzle browser, the courses, today's practice and the players' reports. */
final class PracticeWiring {
    final PracticeLauncher launcher;
    final PracticeCommands commands;
    final RepertoireWatcher repertoires;
    final PuzzleCatalogue catalogue;
    final ReportLauncher reports;
    final TodayCard today;

    /** @param review starts a review of the chapter that shows */
    PracticeWiring(
            GameModules modules,
            Profile profile,
            LibraryUpdater library,
            MyGames myGames,
            GameOpener opener,
            Workspace workspace,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            SceneFactory looks,
            Runnable review) {
        catalogue = new PuzzleCatalogue(modules.formats());
        ProgressStore store = new ProgressStore(
                profile.folder().data(),
                modules.formats(),
                catalogue,
                Clock.system(ZoneId.systemDefault()),
                warning -> SwingUtilities.invokeLater(() -> notices.warn(warning)));
        repertoires = new RepertoireWatcher(workspace, store);
        CourseCatalogue courses = new CourseCatalogue(modules);
        launcher = new PracticeLauncher(
                modules,
                store,
                catalogue,
                courses,
                myGames,
                workspace,
                profile.settings(),
                modes,
                tasks,
                dialogs,
                notices,
                looks,
                review);
        commands = new PracticeCommands(modules, visible, launcher, repertoires);
        today = new TodayCard(new Coach(modules, library.library, store, catalogue, courses), launcher, library);
        reports = new ReportLauncher(
                new ReportReader(library.library, modules, store, catalogue),
                new MyDataMenu(myGames, library, store, tasks, dialogs, notices),
                opener,
                modes,
                looks,
                profile.settings(),
                new ReportExits(
                        launcher.ideas(), launcher::redoReported, launcher::revise, launcher::browse, launcher::playAt),
                launcher::practised);
    }

    WelcomePage.PracticeLinks welcomeLinks() {
        return new WelcomePage.PracticeLinks(
                commands::newGame, commands::course, commands.browse, reports.showMine, today);
    }

    /** The commands that have a button in the top bar. */
    List<Command> tools() {
        return List.of(commands.play, commands.browse);
    }
}
