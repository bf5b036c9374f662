package etude.ui;

import com.formdev.flatlaf.util.SystemInfo;
import etude.analysis.engine.EngineProtocol;
import etude.analysis.engine.EngineSupport;
import etude.analysis.engine.OutsideEngine;
import etude.analysis.explain.Reasons;
import etude.diagram.Diagram;
import etude.format.Formats;
import etude.format.page.ImageFormat;
import etude.game.Game;
import etude.game.Position;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.board.BoardIcons;
import etude.ui.chapters.ChapterCommands;
import etude.ui.chapters.ChaptersPanel;
import etude.ui.chapters.FindCommands;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.compose.ComposeCommands;
import etude.ui.explain.WhyControl;
import etude.ui.files.Autosave;
import etude.ui.files.FileCommands;
import etude.ui.files.StudyCloser;
import etude.ui.frame.MainMenus;
import etude.ui.frame.MainWindow;
import etude.ui.frame.StatusBar;
import etude.ui.frame.StudyLayout;
import etude.ui.help.HelpCommands;
import etude.ui.host.BoardHost;
import etude.ui.host.BoardLooks;
import etude.ui.library.explorer.ExplorerPage;
import etude.ui.review.ReviewControl;
import etude.ui.review.ReviewRunner;
import etude.ui.setup.BookMaking;
import etude.ui.setup.DraftApplier;
import etude.ui.setup.PlacementBar;
import etude.ui.setup.SetupCommands;
import etude.ui.setup.SetupMode;
import etude.ui.share.CopyCommands;
import etude.ui.share.ExportCommands;
import etude.ui.share.WorksheetExport;
import etude.ui.solver.MoveValuesControl;
import etude.ui.solver.SolverControl;
import etude.ui.study.EditCommands;
import etude.ui.study.StepCommands;
import etude.ui.study.StudyBoard;
import etude.ui.tree.MovesPane;
import etude.ui.widget.Dialogs;
import etude.ui.widget.MacDesktop;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import etude.workspace.compose.FairnessLog;
import etude.workspace.compose.Presets;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;

/**
 * Builds the features of a study, hands each the things that it names, and arranges all commands and panels. No feature is
 * handed this object or the {@link Lobby}, and none calls another.
 */
final class Application {
    private static final Duration ENGINE_PATIENCE = Duration.ofSeconds(8);

    final Lobby lobby;
    final BoardHost board;
    final MainWindow window;
    final StudyCloser closing;

    private final SolverControl solver;
    private final Autosave safekeeping;
    private final Runnable exit;
    private boolean closed;

    /** @param exit runs once the window has closed and all is on disk */
    Application(Lobby lobby, Runnable exit) {
        this.lobby = lobby;
        this.exit = exit;
        GameModules modules = lobby.modules;
        JFrame frame = lobby.frame;
        Settings settings = lobby.settings;
        Workspace workspace = lobby.workspace;
        Modes modes = lobby.modes;
        VisibleStudy front = lobby.front;
        Tasks tasks = lobby.tasks;
        Formats formats = lobby.formats;
        Dialogs dialogs = lobby.dialogs;
        StatusBar status = lobby.status;
        BoardLooks looks = lobby.looks;
        Function<Game, Reasons> reasons = game -> modules.get(game).reasons();

        Position blank = lobby.games.all().get(0).start();

        closing = new StudyCloser(workspace, modes, lobby.saver, dialogs, this::close);
        safekeeping = new Autosave(lobby.profile, workspace, status, dialogs, formats);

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
        ExportCommands exports = new ExportCommands(front, chapters::filter, lobby.fileDialogs, tasks, status, formats);
        WorksheetExport worksheet = new WorksheetExport(front, looks, formats, dialogs, tasks, exports);
        CopyCommands copies = new CopyCommands(front, tasks, status, diagram, formats);

        Presets presets = new Presets(lobby.data, formats);
        FairnessLog tested = new FairnessLog();
        BookMaking book = new BookMaking(front, modes, modules, workspace, tasks, dialogs, status);
        SetupCommands setup = new SetupCommands(
                front,
                modes,
                blank,
                position -> new SetupMode(
                        position,
                        new DraftApplier(front.anchor(), modes, dialogs, workspace::open),
                        modules,
                        looks,
                        presets,
                        tested,
                        tasks,
                        dialogs,
                        status));
        PlacementBar placement = new PlacementBar(front, modules, tasks);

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

        ReviewRunner reviews = new ReviewRunner(front, settings, status, tasks.lane());
        ReviewControl review =
                new ReviewControl(front, looks, side, settings, reviews, reasons, why::ask, lobby.play::tryAgain);

        lobby.play.reviewBy(review.review);

        ComposeCommands maker = new ComposeCommands(front, modes, looks, tasks, dialogs, status, workspace, modules);

        ExplorerPage explorer = new ExplorerPage(front, lobby.desk, lobby.gameOpener, board, looks, side);

        HelpCommands help = new HelpCommands(frame, tasks, lobby.games, lobby.profile.folder());

        MainMenus menus = lobby.menus;
        menus.file
                .group(
                        lobby.files.newMenu(),
                        Menu.changing(Messages.get("menu.openRecent"), lobby.files::recent),
                        lobby.files.sampleMenu())
                .group(
                        lobby.files.open,
                        lobby.files.save,
                        lobby.files.saveAs,
                        new Menu(Messages.get("menu.export"))
                                .group(exports.records())
                                .group(exports.positions())
                                .group(exports.pages(looks))
                                .group(worksheet.command)
                                .group(exports.diagrams(diagram))
                                .group(exports.animations(looks)))
                // On macOS the system's own menu has Quit.
                .group(SystemInfo.isMacOS ? List.of(closing.close) : List.of(closing.close, closing.quit));
        menus.edit
                .group(edits.undo, edits.redo)
                .group(copies.line, lobby.transfers.paste)
                .group(copies.others);
        menus.chapter
                .group(new Menu(Messages.get("menu.new")).group(chapters.create))
                .group(chapters.fromHere, chapters.duplicate, chapters.delete)
                .group(chapters.edit, chapters.renameStudy, chapters.moveUp, chapters.moveDown)
                .group(lobby.tables.ofStudy, chapterList.startFiltering, find.comments, find.position)
                .group(setup.setUp, setup.fair, book.command);
        menus.move
                .group(board.type, board.keyboard, board.pass, studyBoard.replace)
                .group(moves.comment, edits.glyphs)
                .group(edits.promote, edits.makeMainLine, edits.fold, edits.delete, edits.eraseShapes)
                .group(placement.commands);
        menus.go
                .group(steps.previous, steps.next, steps.start, steps.end, steps.autoplay)
                .group(steps.amongVariations)
                .group(moves.transposition)
                .group(chapters.previous, chapters.next)
                .group(FileCommands.cycling(workspace, front));
        menus.analysis
                .group(solver.commands())
                .group(values.list, values.labels)
                .group(why.entries())
                .group(review.commands())
                .group(reviews.effortMenu())
                .group(lobby.play.play);
        menus.library
                .group(lobby.tables.ofLibrary, explorer.toggle, lobby.report)
                .group(lobby.desk.addFiles, lobby.desk.addStudy);
        menus.puzzles.group(lobby.puzzles.browse).group(lobby.puzzles.ofStudy).group(maker.commands);
        menus.drills.group(lobby.drills.ofChapter).group(lobby.drills.courseMenu(), lobby.drills.progress);
        menus.view
                .group(board.flip, board.rotate)
                .group(studyBoard.orientations(lobby.games))
                .group(studyBoard.tactics)
                .group(Appearance.darkTheme(settings));
        menus.help
                .group(new Command("help.palette", Messages.get("menu.findACommand"), this::showPalette).key("menu K"))
                .group(help.rules, help.keys)
                .group(help.about);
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
                        List.of(setup.setUp, review.review, lobby.play.play, lobby.puzzles.browse),
                        closing.close,
                        lobby.welcome,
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

        frame.setTransferHandler(lobby.transfers);
        listenToTheDesktop(help.about);
    }

    /** The settings offer a UAI engine, so it analyses the game whose own protocol that is. */
    private static EngineSupport outsideTerms(GameModules modules) {
        List<EngineSupport> all = modules.each(GameModule::engineTerms);
        return all.stream()
                .filter(terms -> terms.ownDialect() == EngineProtocol.UAI)
                .findFirst()
                .orElse(all.get(0));
    }

    private void listenToTheDesktop(Command about) {
        lobby.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closing.quit.run();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                lobby.frame.removeWindowListener(this);
                close();
                exit.run();
            }
        });
        MacDesktop.desktop().ifPresent(desktop -> {
            desktop.setQuitHandler(closing);
            desktop.setAboutHandler(event -> about.run());
            desktop.setOpenFileHandler(event -> lobby.opener.open(
                    event.getFiles().stream().map(File::toPath).toList()));
        });
    }

    private void showPalette() {
        window.showPalette();
    }

    private void refreshCommands() {
        window.refreshCommands();
    }

    /** Takes the window over, recovers what a crash left, and opens the files. */
    void start(List<Path> files) {
        window.open();
        safekeeping.start();
        lobby.opener.open(files);
    }

    /** Closes without asking anything. Unsaved work stays recoverable. */
    void close() {
        if (!closed) {
            closed = true;
            lobby.modes.leave();
            lobby.tasks.cancelAll();
            window.close();
            solver.close();
            safekeeping.close();
        }
    }
}
