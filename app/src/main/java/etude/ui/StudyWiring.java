package etude.ui;

import etude.game.Games;
import etude.game.Position;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.chapters.ChapterCommands;
import etude.ui.chapters.ChaptersPanel;
import etude.ui.chapters.FindCommands;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.frame.ActiveCommands;
import etude.ui.frame.StudyLayout;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.practice.SolutionCover;
import etude.ui.study.EditCommands;
import etude.ui.study.StepCommands;
import etude.ui.study.StudyBoard;
import etude.ui.tree.MovesPanel;
import etude.ui.widget.Dialogs;
import etude.ui.widget.SideTabs;
import etude.workspace.Settings;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** Wires a study's board, moves and chapters, and the commands that edit them and step through them. */
final class StudyWiring {
    final BoardHost board;
    final StudyBoard studyBoard;
    final SideTabs side = new SideTabs();
    final ChapterCommands chapters;
    final StepCommands steps;
    final EditCommands edits;
    final MovesPanel moves;
    final ChaptersPanel chapterList;
    final FindCommands find;

    private final Games games;
    private final Settings settings;
    private final VisibleStudy visible;

    StudyWiring(
            GameModules modules,
            Settings settings,
            JFrame frame,
            VisibleStudy visible,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            SceneFactory looks,
            ActiveCommands commands) {
        this.settings = settings;
        this.visible = visible;
        games = modules.games();
        Position placeholder = games.all().get(0).start();
        board = new BoardHost(looks, placeholder);
        studyBoard = new StudyBoard(visible, board, looks, settings, notices);
        steps = new StepCommands(visible, board);
        board.view().onWheel(notches -> (notches > 0 ? steps.next : steps.previous).run());
        edits = new EditCommands(visible, notices, placeholder.game());
        moves = new MovesPanel(visible, placeholder);
        chapters = new ChapterCommands(visible, modules.starts(), dialogs, notices);
        chapterList = new ChaptersPanel(visible, chapters, side, commands::refresh);
        find = new FindCommands(frame, visible, tasks);
    }

    List<Command> orientations() {
        return studyBoard.orientations(games);
    }

    /** Lays out the study, with what other subjects add to it. */
    StudyLayout layout(
            StudyLayout.AnalysisPanels analysis,
            JComponent placementBar,
            Command why,
            Command copyLine,
            Command solve) {
        Menu moveMenu = new Menu(Messages.get("menu.move"))
                .group(why)
                .group(edits.glyphs, moves.comment)
                .group(edits.promote, edits.makeMainLine, edits.fold, moves.transposition)
                .group(studyBoard.replace, copyLine, chapters.fromHere)
                .group(edits.delete);
        JComponent buttons =
                moves.foot(List.of(board.flip, steps.start, steps.previous, steps.next, steps.end, steps.autoplay));
        JComponent tree = new SolutionCover(visible, moves.tree(moveMenu), solve);
        return new StudyLayout(settings, side, board, analysis, tree, List.of(placementBar, buttons));
    }
}
