package etude.ui;

import com.formdev.flatlaf.util.SystemInfo;
import etude.analysis.engine.Dialect;
import etude.analysis.engine.EngineTerms;
import etude.analysis.engine.OutsideEngine;
import etude.analysis.explain.Explainer;
import etude.analysis.explain.Reasons;
import etude.diagram.Diagram;
import etude.format.Formats;
import etude.format.page.ImageFormat;
import etude.game.Game;
import etude.game.Games;
import etude.game.Position;
import etude.library.Library;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.puzzle.drill.Recall;
import etude.text.Messages;
import etude.ui.activity.FrontStudy;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.board.BoardIcons;
import etude.ui.chapters.ChapterCommands;
import etude.ui.chapters.ChaptersPanel;
import etude.ui.chapters.FindCommands;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.drill.DrillCommands;
import etude.ui.explain.WhyControl;
import etude.ui.files.Closing;
import etude.ui.files.FileCommands;
import etude.ui.files.Opener;
import etude.ui.files.Safekeeping;
import etude.ui.files.Saver;
import etude.ui.files.Transfers;
import etude.ui.files.Welcome;
import etude.ui.frame.MainWindow;
import etude.ui.frame.StatusBar;
import etude.ui.frame.StudyLayout;
import etude.ui.help.HelpCommands;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryDesk;
import etude.ui.library.explorer.ExplorerPage;
import etude.ui.library.report.ReportLauncher;
import etude.ui.library.table.GameTables;
import etude.ui.play.PlayCommands;
import etude.ui.puzzle.PuzzleLauncher;
import etude.ui.puzzle.PuzzleMaker;
import etude.ui.review.ReviewControl;
import etude.ui.review.ReviewRunner;
import etude.ui.setup.BookMaking;
import etude.ui.setup.DraftDelivery;
import etude.ui.setup.PlacementBar;
import etude.ui.setup.SetupCommands;
import etude.ui.setup.SetupMode;
import etude.ui.share.Copies;
import etude.ui.share.Exports;
import etude.ui.share.WorksheetExport;
import etude.ui.solver.MoveValuesControl;
import etude.ui.solver.SolverControl;
import etude.ui.study.EditCommands;
import etude.ui.study.StepCommands;
import etude.ui.study.StudyBoard;
import etude.ui.tree.MovesPane;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import etude.ui.widget.MacDesktop;
import etude.ui.widget.SideTabs;
import etude.workspace.Profile;
import etude.workspace.RecentFiles;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import etude.workspace.compose.FairnessLog;
import etude.workspace.compose.Presets;
import etude.workspace.drill.Repetition;
import etude.workspace.puzzle.Shelf;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/**
 * Builds the window's features, hands each the things that it names, and arranges their commands and panels. No feature is
 * handed this object, and none calls another.
 */
final class Application {
    private static final Duration ENGINE_PATIENCE = Duration.ofSeconds(8);

    final JFrame frame;
    final Workspace workspace = new Workspace();
    final Modes modes = new Modes();
    final FrontStudy front = new FrontStudy(workspace, modes);
    final Tasks tasks;
    final BoardHost board;
    final MainWindow window;
    final Closing closing;

    private final Settings settings;

    private final Opener opener;
    private final SolverControl solver;
    private final Safekeeping safekeeping;
    private final Runnable exit;
    private boolean closed;

    /** @param exit runs once the window has closed and all is on disk */
    Application(GameModules modules, Profile profile, Runnable exit) {
        this.exit = exit;
        settings = profile.settings();
        Appearance.applyTheme(settings);
        frame = new JFrame("Etude");
        Games games = modules.games();
        Formats formats = modules.formats();
        Position blank = games.all().get(0).start();
        Path data = profile.folder().data();
        Dialogs dialogs = new Dialogs(frame);
        FileDialogs fileDialogs = new FileDialogs(dialogs, settings);
        tasks = new Tasks(dialogs);
        StatusBar status = new StatusBar(tasks);
        BoardLooks looks = new BoardLooks(modules, settings);

        RecentFiles recent = new RecentFiles(settings);
        Saver saver = new Saver(fileDialogs, dialogs, status, recent);
        opener = new Opener(workspace, modes, tasks, dialogs, recent, formats);
        closing = new Closing(workspace, modes, saver, dialogs, this::close);
        safekeeping = new Safekeeping(profile, workspace, status, dialogs, formats);
        FileCommands files = new FileCommands(workspace, modules, opener, saver, fileDialogs);
        Transfers transfers = new Transfers(workspace, tasks, status, opener, formats);
        transfers.paste.enabledWhen(() -> modes.current().isEmpty());

        board = new BoardHost(looks, blank);
        StudyBoard studyBoard = new StudyBoard(front, board, looks, settings, status);
        StepCommands steps = new StepCommands(front, board);
        board.view().onWheel(notches -> (notches > 0 ? steps.next : steps.previous).run());
        EditCommands edits = new EditCommands(front, status, blank.game());
        MovesPane moves = new MovesPane(front, blank);
        ChapterCommands chapters = new ChapterCommands(front, modules.starts(), dialogs, status);
        SideTabs side = new SideTabs();
        ChaptersPanel chapterList = new ChaptersPanel(front, chapters, side, this::refreshCommands);
        FindCommands find = new FindCommands(frame, front, tasks);

        Supplier<Diagram> diagram = () -> new Diagram(board.scene(), BoardIcons.theme(), ImageFormat.USUAL_SIZE);
        Exports exports = new Exports(front, chapters::filter, fileDialogs, tasks, status, formats);
        WorksheetExport worksheet = new WorksheetExport(front, looks, formats, dialogs, tasks, exports);
        Copies copies = new Copies(front, tasks, status, diagram, formats);

        Presets presets = new Presets(data, formats);
        FairnessLog tested = new FairnessLog();
        BookMaking book = new BookMaking(front, modes, modules, workspace, tasks, dialogs, status);
        SetupCommands setup = new SetupCommands(
                front,
                modes,
                blank,
                position -> new SetupMode(
                        position,
                        new DraftDelivery(front.anchor(), modes, dialogs, workspace::open),
                        modules,
                        looks,
                        presets,
                        tested,
                        tasks,
                        dialogs,
                        status));
        PlacementBar placement = new PlacementBar(front, modules, tasks);

        Function<Game, Reasons> reasons = game -> modules.get(game).reasons();
        WhyControl why = new WhyControl(front, board, reasons, studyBoard::tryTurn, status);
        MoveValuesControl values = new MoveValuesControl(front, board, side, settings, why::askAbout);
        solver = new SolverControl(
                front,
                board,
                looks,
                values,
                settings,
                dialogs,
                status,
                command -> new OutsideEngine(command, outsideTerms(modules), ENGINE_PATIENCE));
        solver.onFindings(why::agreeWith);
        solver.onThreat(why::showThreat);
        Shelf shelf = new Shelf(data, formats, Clock.system(ZoneId.systemDefault()));
        Repetition repetition = new Repetition(shelf, SwingUtilities::invokeLater, status::warn);
        PlayCommands play = new PlayCommands(
                front,
                modes,
                looks,
                settings,
                dialogs,
                game -> new Explainer(modules.get(game).reasons()),
                error -> repetition.record(error, Recall.Grade.MISSED));
        ReviewRunner reviews = new ReviewRunner(front, settings, status, tasks.lane());
        ReviewControl review =
                new ReviewControl(front, looks, side, settings, reviews, reasons, why::ask, play::tryAgain);

        play.reviewBy(review.review);
        PuzzleLauncher puzzles =
                new PuzzleLauncher(front, modes, modules, looks, tasks, status, settings, shelf, opener::open);
        DrillCommands drills = new DrillCommands(front, modes, modules, looks, tasks, status, repetition, puzzles);
        PuzzleMaker maker = new PuzzleMaker(front, modes, looks, tasks, dialogs, status, workspace, modules);
        LibraryDesk desk = new LibraryDesk(
                new Library(data.resolve(Library.FILE_NAME), formats), front, tasks, fileDialogs, dialogs, status);
        GameOpener gameOpener = new GameOpener(desk.library, workspace, modes, tasks, status);
        ExplorerPage explorer = new ExplorerPage(front, desk, gameOpener, board, looks, side);
        Command report = new ReportLauncher(desk, gameOpener, modules, looks, settings).show;
        GameTables tables = new GameTables(front, desk, gameOpener, report, fileDialogs, dialogs, formats);
        HelpCommands help = new HelpCommands(frame, tasks, games, profile.folder());

        List<Menu> menus = List.of(
                new Menu(Messages.get("menu.file"))
                        .group(
                                files.newMenu(),
                                Menu.changing(Messages.get("menu.openRecent"), files::recent),
                                files.sampleMenu())
                        .group(
                                files.open,
                                files.save,
                                files.saveAs,
                                new Menu(Messages.get("menu.export"))
                                        .group(exports.records())
                                        .group(exports.positions())
                                        .group(exports.pages(looks))
                                        .group(worksheet.command)
                                        .group(exports.diagrams(diagram))
                                        .group(exports.animations(looks)))
                        // On macOS the system's own menu has Quit.
                        .group(SystemInfo.isMacOS ? List.of(closing.close) : List.of(closing.close, closing.quit)),
                new Menu(Messages.get("menu.edit"))
                        .group(edits.undo, edits.redo)
                        .group(copies.line, transfers.paste)
                        .group(copies.others),
                new Menu(Messages.get("menu.chapter"))
                        .group(new Menu(Messages.get("menu.new")).group(chapters.create))
                        .group(chapters.fromHere, chapters.duplicate, chapters.delete)
                        .group(chapters.edit, chapters.renameStudy, chapters.moveUp, chapters.moveDown)
                        .group(tables.ofStudy, chapterList.startFiltering, find.comments, find.position)
                        .group(setup.setUp, setup.fair, book.command),
                new Menu(Messages.get("menu.move"))
                        .group(board.type, board.keyboard, board.pass, studyBoard.replace)
                        .group(moves.comment, edits.glyphs)
                        .group(edits.promote, edits.makeMainLine, edits.fold, edits.delete, edits.eraseShapes)
                        .group(placement.commands),
                new Menu(Messages.get("menu.go"))
                        .group(steps.previous, steps.next, steps.start, steps.end, steps.autoplay)
                        .group(steps.amongVariations)
                        .group(moves.transposition)
                        .group(chapters.previous, chapters.next)
                        .group(FileCommands.cycling(workspace, front)),
                new Menu(Messages.get("menu.analysis"))
                        .group(solver.commands())
                        .group(values.list, values.labels)
                        .group(why.entries())
                        .group(review.commands())
                        .group(reviews.effortMenu())
                        .group(play.play),
                new Menu(Messages.get("menu.library"))
                        .group(tables.ofLibrary, explorer.toggle, report)
                        .group(desk.addFiles, desk.addStudy),
                new Menu(Messages.get("menu.puzzles"))
                        .group(puzzles.browse)
                        .group(puzzles.ofStudy)
                        .group(maker.commands),
                new Menu(Messages.get("menu.drills"))
                        .group(drills.ofChapter)
                        .group(drills.courseMenu(), drills.progress),
                new Menu(Messages.get("menu.view"))
                        .group(board.flip, board.rotate)
                        .group(studyBoard.orientations(games))
                        .group(studyBoard.tactics)
                        .group(Appearance.darkTheme(settings)),
                new Menu(Messages.get("menu.help"))
                        .group(new Command("help.palette", Messages.get("menu.findACommand"), this::showPalette)
                                .key("menu K"))
                        .group(help.rules, help.keys)
                        .group(help.about));
        Menu moveMenu = new Menu(Messages.get("menu.move"))
                .group(why.why)
                .group(edits.glyphs, moves.comment)
                .group(edits.promote, edits.makeMainLine, edits.fold, moves.transposition)
                .group(studyBoard.replace, copies.line, chapters.fromHere)
                .group(edits.delete);
        JComponent foot = moves.foot(
                List.of(board.flip, steps.start, steps.previous, steps.next, steps.end, steps.autoplay, why.why));
        window = new MainWindow(
                frame,
                workspace,
                modes,
                new MainWindow.Furnishing(
                        menus,
                        List.of(setup.setUp, review.review, play.play, puzzles.browse),
                        closing.close,
                        new Welcome(
                                games,
                                looks,
                                files,
                                new Welcome.Pastimes(
                                        play::newGame,
                                        drills::courses,
                                        tables.ofLibrary,
                                        puzzles.browse,
                                        drills.dueButton()),
                                transfers.paste),
                        new StudyLayout(
                                settings,
                                side,
                                why.card(),
                                board,
                                List.of(solver.panel()),
                                moves.tree(moveMenu),
                                List.of(placement, foot)),
                        status));
        tasks.onChange(unused -> refreshCommands());
        frame.setIconImages(Appearance.icons());
        frame.setTransferHandler(transfers);
        listenToTheDesktop(help.about);
    }

    /** The settings offer a UAI engine, so it analyses the game whose own protocol that is. */
    private static EngineTerms outsideTerms(GameModules modules) {
        List<EngineTerms> all = modules.each(GameModule::engineTerms);
        return all.stream()
                .filter(terms -> terms.ownDialect() == Dialect.UAI)
                .findFirst()
                .orElse(all.get(0));
    }

    private void listenToTheDesktop(Command about) {
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closing.quit.run();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                frame.removeWindowListener(this);
                close();
                exit.run();
            }
        });
        MacDesktop.desktop().ifPresent(desktop -> {
            desktop.setQuitHandler(closing);
            desktop.setAboutHandler(event -> about.run());
            desktop.setOpenFileHandler(event ->
                    opener.open(event.getFiles().stream().map(File::toPath).toList()));
        });
    }

    private void showPalette() {
        window.showPalette();
    }

    private void refreshCommands() {
        window.refreshCommands();
    }

    /** Shows the window, recovers what a crash left, and opens the files. */
    void start(List<Path> files) {
        window.open(settings);
        safekeeping.start();
        opener.open(files);
    }

    /** Closes without asking anything. Unsaved work stays recoverable. */
    void close() {
        if (!closed) {
            closed = true;
            modes.leave();
            tasks.cancelAll();
            window.close();
            solver.close();
            safekeeping.close();
        }
    }
}
