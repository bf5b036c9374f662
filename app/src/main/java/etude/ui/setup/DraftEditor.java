package etude.ui.setup;

import etude.diagram.Mark;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.SetupProblem;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.board.BoardEditor;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Icons;
import etude.workspace.compose.BrushSymmetry;
import etude.workspace.compose.SetupSession;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** What edits a draft wherever one is edited: the palette and options, the position text, undo, and the list of problems. */
public final class DraftEditor {
    public final Command undo;
    public final Command redo;

    private final GameModules modules;
    private final SceneFactory looks;
    private final SetupSession draft;
    private final Tasks.Lane placing;
    private final ToolPanel tools;
    private final PositionField text;
    private final ProblemList problems = new ProblemList();
    private final Runnable problemsChanged;

    /** @param problemsChanged runs when {@link #isUsable} may have changed */
    public DraftEditor(
            SetupSession draft,
            GameModules modules,
            SceneFactory looks,
            Tasks tasks,
            Notices notices,
            Runnable problemsChanged) {
        this.draft = draft;
        this.modules = modules;
        this.looks = looks;
        this.problemsChanged = problemsChanged;
        placing = tasks.lane();
        tools = new ToolPanel(modules, draft, placing, notices);
        text = new PositionField(draft, this::showProblems);
        undo = new Command("setup.undo", Messages.get("common.undo"), draft::undo)
                .key("menu Z")
                .icon(Icons.UNDO)
                .enabledWhen(draft::canUndo);
        redo = new Command("setup.redo", Messages.get("common.redo"), draft::redo)
                .key("menu shift Z")
                .key("menu Y")
                .icon(Icons.REDO)
                .enabledWhen(draft::canRedo);
    }

    public JComponent tools() {
        return tools.component();
    }

    public JComponent text() {
        return text.component();
    }

    public JComponent problems() {
        return problems.component();
    }

    public List<Command> commands() {
        return Stream.of(tools.commands(), text.commands(), List.of(undo, redo))
                .flatMap(List::stream)
                .toList();
    }

    /** What a click on the board is to do. */
    public BoardEditor palette() {
        return tools.palette();
    }

    BrushSymmetry symmetry() {
        return tools.symmetry();
    }

    /** The draft, with marks on the cells that its warnings name, and on those that a suggestion has changed. */
    public Scene scene(List<Cell> changed) {
        Stream<Mark> warnings = modules.get(draft.game()).setupTools().warningCells(draft.setup()).stream()
                .map(cell -> new Mark(cell, Mark.Style.DUBIOUS, "!"));
        return looks.scene(draft.setup())
                .withMarks(Stream.concat(changed.stream().map(cell -> Mark.of(cell, Mark.Style.GOOD)), warnings)
                        .toList());
    }

    public boolean isUsable() {
        return text.problem().isEmpty() && draft.position().isPresent();
    }

    /** To be called after each change of the draft. */
    public void refresh() {
        stop();
        tools.refresh();
        text.refresh();
        showProblems();
    }

    public void stop() {
        placing.cancel();
    }

    private void showProblems() {
        problems.show(text.problem()
                .map(problem -> List.of(SetupProblem.error(problem)))
                .orElseGet(draft.setup()::problems));
        problemsChanged.run();
    }
}
