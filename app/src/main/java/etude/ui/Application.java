package etude.ui;

import etude.library.Library;
import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.files.Autosave;
import etude.ui.files.StudyCloser;
import etude.ui.files.StudyOpener;
import etude.ui.files.WelcomePage;
import etude.ui.frame.ActiveCommands;
import etude.ui.frame.MainMenus;
import etude.ui.frame.MainWindow;
import etude.ui.frame.StartupFrame;
import etude.ui.frame.StatusBar;
import etude.ui.frame.StudyLayout;
import etude.ui.help.HelpCommands;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.MyGames;
import etude.ui.opening.TreeExitNote;
import etude.ui.review.ReviewRunner;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Icons;
import etude.ui.widget.MacDesktop;
import etude.workspace.Profile;
import etude.workspace.RepertoireWatcher;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JFrame;

/**
 * Makes the services that features share, and hands each subject's wiring the ones that it names. A subject is wired after
 * those that it uses, so there are no cycles. Nothing is handed this object; its fields are for starting, for closing, and for tests.
 */
final class Application {
    final JFrame frame = new JFrame("Etude");
    final Workspace workspace = new Workspace();
    final Modes modes = new Modes();
    final VisibleStudy visible = new VisibleStudy(workspace, modes);
    final Tasks tasks;
    final ActiveCommands commands;
    final BoardHost board;
    final StudyCloser closer;
    final PuzzleCatalogue puzzles;

    private final MainWindow window;
    private final StudyOpener opener;
    private final AnalysisWiring analysis;
    private final Autosave autosave;
    private final RepertoireWatcher repertoires;
    private final MyGames myGames;
    private boolean closed;

    /**
     * Opens the window. The theme must have been applied.
     *
     * @param exit runs once the window has closed and all is on disk
     */
    Application(GameModules modules, Profile profile, Runnable exit) {
        Settings settings = profile.settings();
        Dialogs dialogs = new Dialogs(frame);
        FileDialogs fileDialogs = new FileDialogs(dialogs, settings);
        tasks = new Tasks(dialogs);
        StatusBar status = new StatusBar(tasks);
        SceneFactory looks = new SceneFactory(modules, settings);
        MainMenus menus = new MainMenus();
        commands = new ActiveCommands(menus, modes, tasks);
        ReviewRunner reviews = new ReviewRunner(workspace, visible, modules::assessor, settings, status, tasks.lane());

        Library games = new Library(profile.folder().data().resolve(Library.FILE_NAME), modules.formats());

        var updater = new LibraryUpdater(games, modules::explainer, visible, tasks, fileDialogs, dialogs, status);
        var gameOpener = new GameOpener(games, workspace, modes, tasks, status);
        myGames = new MyGames(updater, modules, tasks, status);

        var files = new FilesWiring(
                modules, settings, games, workspace, visible, modes, tasks, dialogs, fileDialogs, status);
        var practice = new PracticeWiring(
                modules,
                profile,
                updater,
                myGames,
                gameOpener,
                workspace,
                visible,
                modes,
                tasks,
                dialogs,
                status,
                looks,
                reviews::start);
        var library = new LibraryWiring(
                modules,
                updater,
                gameOpener,
                workspace,
                visible,
                modes,
                tasks,
                dialogs,
                fileDialogs,
                status,
                looks,
                practice.reports.show);

        // The other subjects take as long again to build, so the user gets the welcome screen to look at first.
        var welcome = new WelcomePage(
                modules.games(),
                looks,
                files.commands,
                files.pasteAndDrop.paste,
                library.tables.ofLibrary,
                practice.welcomeLinks());
        frame.setIconImages(Appearance.icons());
        StartupFrame.show(frame, settings, menus, welcome, status);
        Icons.loadInBackground();

        var study = new StudyWiring(modules, settings, frame, visible, tasks, dialogs, status, looks, commands);
        board = study.board;
        var composing = new ComposingWiring(
                modules, profile.folder(), workspace, visible, modes, tasks, dialogs, status, looks);
        analysis = new AnalysisWiring(
                modules,
                settings,
                visible,
                dialogs,
                status,
                looks,
                board,
                study.studyBoard,
                study.side,
                reviews,
                practice.commands.redoMistakes,
                practice.launcher.ideas(),
                myGames::mySide);
        analysis.review.addFooter(new TreeExitNote(visible, library.trees));
        var help =
                new HelpCommands(frame, modes, visible, analysis::helpTopic, tasks, modules.games(), profile.folder());
        var sharing = new SharingWiring(
                modules.formats(),
                practice.catalogue,
                visible,
                tasks,
                dialogs,
                fileDialogs,
                status,
                looks,
                board,
                study.chapters::filter,
                () -> help.open(HelpTopic.SHARING));
        opener = files.opener;
        repertoires = practice.repertoires;
        puzzles = practice.catalogue;

        closer = new StudyCloser(workspace, modes, files.saver, dialogs, this::close);
        autosave = new Autosave(profile, workspace, status, dialogs, modules.formats());

        var explorer = library.addExplorer(board, study.side);
        new MenuWiring(files, study, sharing, analysis, library, explorer, practice, composing, closer).addTo(menus);
        menus.view.group(Appearance.darkTheme(settings), new LanguageChoice(settings, dialogs).menu());
        menus.help
                .group(commands.finder(frame))
                .group(help.manual, help.rules, help.keys)
                .group(help.about);

        List<Command> tools = new ArrayList<>(List.of(composing.setup.setUp, analysis.review.review));
        tools.addAll(practice.tools());
        StudyLayout layout = study.layout(
                analysis.panels(), composing.placement, analysis.why.why, sharing.copies.line, practice.commands.solve);
        window = new MainWindow(
                frame,
                workspace,
                modes,
                commands,
                new MainWindow.Content(menus, tools, closer.close, welcome, layout, status));
        frame.setTransferHandler(files.pasteAndDrop);
        listenToTheDesktop(help.about, exit);
    }

    private void listenToTheDesktop(Command about, Runnable exit) {
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closer.quit.run();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                frame.removeWindowListener(this);
                close();
                exit.run();
            }
        });
        MacDesktop.desktop().ifPresent(desktop -> {
            desktop.setQuitHandler(closer);
            desktop.setAboutHandler(event -> about.run());
            desktop.setOpenFileHandler(event ->
                    opener.open(event.getFiles().stream().map(File::toPath).toList()));
        });
    }

    /** Recovers what a crash left, and opens the files. */
    void start(List<Path> files) {
        window.open();
        autosave.start();
        myGames.start();
        opener.open(files);
    }

    /** Closes without asking anything. Unsaved work stays recoverable. */
    void close() {
        if (!closed) {
            closed = true;
            modes.leave();
            tasks.cancelAll();
            window.close();
            analysis.close();
            autosave.close();
            repertoires.close();
            myGames.close();
        }
    }
}
