package etude.ui.setup;

import etude.diagram.Mark;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Setup;
import etude.game.SetupProblem;
import etude.module.GameModules;
import etude.module.SetupTools;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.board.BoardEditor;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Menu;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Icons;
import etude.workspace.compose.BrushSymmetry;
import etude.workspace.compose.SetupSession;
import etude.workspace.compose.Transforms;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** What edits a draft wherever one is edited: the palette and options, the tools round the board, the position text, undo, and the list of problems. */
public final class DraftEditor {
    private final Command undo;
    private final Command redo;
    private final List<Command> edits;
    private final BoardHost board;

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
            BoardHost board,
            GameModules modules,
            SceneFactory looks,
            Tasks tasks,
            Notices notices,
            Runnable problemsChanged) {
        this.draft = draft;
        this.board = board;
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
        edits = List.of(
                edit("rotate", Messages.get("setup.rotateThePosition"), Icons.ROTATE, Transforms::rotated)
                        .key("R"),
                edit("mirror", Messages.get("setup.mirrorLeftToRight"), Icons.MIRROR, Transforms::mirrored)
                        .key("H"),
                edit("upsideDown", Messages.get("setup.mirrorTopToBottom"), Icons.UPSIDE_DOWN, Transforms::upsideDown)
                        .key("V"),
                edit("swap", Messages.get("setup.swapColours"), Icons.SWAP, Setup::withColoursSwapped)
                        .key("S"),
                edit(
                        "clear",
                        Messages.get("setup.clearTheBoard"),
                        Icons.CLEAR,
                        setup -> gameTools().cleared(setup)));
    }

    private Command edit(String id, String title, Icon icon, UnaryOperator<Setup> change) {
        return new Command("setup." + id, title, () -> draft.set(change.apply(draft.setup()))).icon(icon);
    }

    private SetupTools gameTools() {
        return modules.get(draft.game()).setupTools();
    }

    /** The board, with the tools that change or turn it above, and the position text below. */
    public JComponent boardWithTools() {
        JPanel bar = SetupControls.panel("gap 2", "");
        bar.add(Buttons.icon(undo));
        bar.add(Buttons.icon(redo), "gapright 14");
        edits.forEach(edit -> bar.add(Buttons.icon(edit)));
        bar.add(
                Buttons.withMenu(
                        Buttons.flat(new Command("setup.view", Messages.get("setup.turnView"), () -> {})
                                .icon(Icons.FLIP)
                                .tip(Messages.get("setup.turnViewTip"))),
                        new Menu(Messages.get("setup.turnView")).group(board.flip, board.rotate)),
                "gapleft 14");
        JPanel all = new JPanel(new MigLayout("insets 0, fill, wrap 1, gap 0", "[grow]", "[][grow][]"));
        all.add(bar, "center, wmin 0");
        all.add(board, "grow, wmin 0, hmin 0");
        all.add(text.component(), "growx, wmin 0");
        return all;
    }

    public JComponent tools() {
        return tools.component();
    }

    public JComponent problems() {
        return problems.component();
    }

    public List<Command> commands() {
        return Stream.of(tools.commands(), text.commands(), List.of(undo, redo, board.flip, board.rotate), edits)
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

    /** Puts the draft on the board, with marks on the cells that its warnings name, and the given ones. */
    public void show(List<Mark> marks) {
        Stream<Mark> warnings =
                gameTools().warningCells(draft.setup()).stream().map(cell -> new Mark(cell, Mark.Style.DUBIOUS, "!"));
        board.showDraft(
                looks.scene(draft.setup())
                        .withMarks(Stream.concat(marks.stream(), warnings).toList()),
                draft.position().map(Position::status).orElse(Messages.get("setup.impossible")));
    }

    /** For the cells that a suggestion has changed. */
    public static List<Mark> changed(List<Cell> cells) {
        return cells.stream().map(cell -> Mark.of(cell, Mark.Style.GOOD)).toList();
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
