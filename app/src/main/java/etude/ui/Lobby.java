package etude.ui;

import etude.analysis.explain.Explainer;
import etude.format.Formats;
import etude.game.Games;
import etude.library.Library;
import etude.module.GameModules;
import etude.puzzle.drill.Recall;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.drill.DrillCommands;
import etude.ui.files.FileCommands;
import etude.ui.files.PasteAndDrop;
import etude.ui.files.StudyOpener;
import etude.ui.files.StudySaver;
import etude.ui.files.WelcomePage;
import etude.ui.frame.EarlyWindow;
import etude.ui.frame.MainMenus;
import etude.ui.frame.StatusBar;
import etude.ui.host.BoardLooks;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.report.ReportLauncher;
import etude.ui.library.table.GameTables;
import etude.ui.play.PlayCommands;
import etude.ui.puzzle.PuzzleLauncher;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.workspace.Profile;
import etude.workspace.RecentFiles;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import etude.workspace.drill.Repetition;
import etude.workspace.puzzle.Shelf;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/**
 * Builds the frame and all that the welcome screen offers. It is on the screen before {@link Application} builds the
 * panels of a study, which take as long again.
 */
final class Lobby {
    final GameModules modules;
    final Profile profile;
    final Settings settings;
    final JFrame frame;
    final MainMenus menus = new MainMenus();
    final Workspace workspace = new Workspace();
    final Modes modes = new Modes();
    final VisibleStudy front = new VisibleStudy(workspace, modes);
    final Tasks tasks;
    final StudyOpener opener;
    final Games games;
    final Formats formats;
    final Path data;
    final Dialogs dialogs;
    final FileDialogs fileDialogs;
    final StatusBar status;
    final BoardLooks looks;
    final StudySaver saver;
    final FileCommands files;
    final PasteAndDrop transfers;
    final PlayCommands play;
    final PuzzleLauncher puzzles;
    final DrillCommands drills;
    final LibraryUpdater desk;
    final GameOpener gameOpener;
    final Command report;
    final GameTables tables;
    final WelcomePage welcome;

    /** The theme must have been applied. */
    Lobby(GameModules modules, Profile profile) {
        this.modules = modules;
        this.profile = profile;
        settings = profile.settings();

        frame = new JFrame("Etude");
        games = modules.games();
        formats = modules.formats();
        data = profile.folder().data();
        dialogs = new Dialogs(frame);
        fileDialogs = new FileDialogs(dialogs, settings);
        tasks = new Tasks(dialogs);
        status = new StatusBar(tasks);
        looks = new BoardLooks(modules, settings);

        RecentFiles recent = new RecentFiles(settings);
        saver = new StudySaver(fileDialogs, dialogs, status, recent);
        opener = new StudyOpener(workspace, modes, tasks, dialogs, recent, formats);
        files = new FileCommands(workspace, modules, opener, saver, fileDialogs);
        transfers = new PasteAndDrop(workspace, tasks, status, opener, formats);
        transfers.paste.enabledWhen(() -> modes.current().isEmpty());

        Shelf shelf = new Shelf(data, formats, Clock.system(ZoneId.systemDefault()));
        Repetition repetition = new Repetition(shelf, SwingUtilities::invokeLater, status::warn);
        play = new PlayCommands(
                front,
                modes,
                looks,
                settings,
                dialogs,
                game -> new Explainer(modules.get(game).reasons()),
                error -> repetition.record(error, Recall.Grade.MISSED));
        puzzles = new PuzzleLauncher(front, modes, modules, looks, tasks, status, settings, shelf, opener::open);
        drills = new DrillCommands(front, modes, modules, looks, tasks, status, repetition, puzzles);

        desk = new LibraryUpdater(
                new Library(data.resolve(Library.FILE_NAME), formats), front, tasks, fileDialogs, dialogs, status);
        gameOpener = new GameOpener(desk.library, workspace, modes, tasks, status);
        report = new ReportLauncher(desk, gameOpener, modules, looks, settings).show;
        tables = new GameTables(front, desk, gameOpener, report, fileDialogs, dialogs, formats);

        welcome = new WelcomePage(
                games,
                looks,
                files,
                new WelcomePage.Pastimes(
                        play::newGame, drills::courses, tables.ofLibrary, puzzles.browse, drills.dueButton()),
                transfers.paste);
        frame.setIconImages(Appearance.icons());
    }

    /** @param then runs once the welcome screen has been drawn, and before any click on it */
    void show(Runnable then) {
        CompletableFuture<?> unused = EarlyWindow.open(frame, settings, menus, welcome, status)
                .thenRun(() -> SwingUtilities.invokeLater(() -> {
                    frame.getToolkit().sync();
                    then.run();
                }));
    }
}
