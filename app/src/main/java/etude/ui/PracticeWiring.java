package etude.ui;

import etude.analysis.explain.Explainer;
import etude.analysis.review.Retry;
import etude.module.GameModules;
import etude.puzzle.drill.Recall;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.drill.DrillCommands;
import etude.ui.files.StudyOpener;
import etude.ui.files.WelcomePage;
import etude.ui.frame.MainMenus;
import etude.ui.host.BoardLooks;
import etude.ui.play.PlayCommands;
import etude.ui.puzzle.PuzzleLauncher;
import etude.ui.widget.Dialogs;
import etude.workspace.Profile;
import etude.workspace.Settings;
import etude.workspace.drill.Repetition;
import etude.workspace.puzzle.Shelf;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import javax.swing.SwingUtilities;

/** Wires playing the solver, solving puzzles and the drills. */
final class PracticeWiring {
    private final PlayCommands play;
    private final PuzzleLauncher puzzles;
    private final DrillCommands drills;

    /** @param review starts a review of the chapter that shows */
    PracticeWiring(
            GameModules modules,
            Profile profile,
            VisibleStudy visible,
            Modes modes,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            BoardLooks looks,
            StudyOpener opener,
            Runnable review) {
        Settings settings = profile.settings();
        Shelf shelf = new Shelf(profile.folder().data(), modules.formats(), Clock.system(ZoneId.systemDefault()));
        Repetition repetition = new Repetition(shelf, SwingUtilities::invokeLater, notices::warn);
        play = new PlayCommands(
                visible,
                modes,
                looks,
                settings,
                dialogs,
                game -> new Explainer(modules.get(game).reasons()),
                review,
                error -> repetition.record(error, Recall.Grade.MISSED));
        puzzles = new PuzzleLauncher(visible, modes, modules, looks, tasks, notices, settings, shelf, opener::open);
        drills = new DrillCommands(visible, modes, modules, looks, tasks, notices, repetition, puzzles);
    }

    WelcomePage.PracticeCommands welcomeCommands() {
        return new WelcomePage.PracticeCommands(play::newGame, drills::courses, puzzles.browse, drills.dueButton());
    }

    /** The commands that have a button in the top bar. */
    List<Command> tools() {
        return List.of(play.play, puzzles.browse);
    }

    /** Lets the user redo a mistake that a review found. */
    void tryAgain(Retry retry) {
        play.tryAgain(retry);
    }

    void addTo(MainMenus menus) {
        menus.analysis.group(play.play);
        menus.puzzles.group(puzzles.browse).group(puzzles.ofStudy);
        menus.drills.group(drills.ofChapter).group(drills.courseMenu(), drills.progress);
    }
}
