package etude.ui.setup;

import etude.diagram.Mark;
import etude.game.Position;
import etude.game.Problem;
import etude.game.Setup;
import etude.module.GameModules;
import etude.module.SetupTools;
import etude.ui.activity.Mode;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.board.BoardView;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.CommandSet;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.compose.Draft;
import etude.workspace.compose.Presets;
import etude.workspace.compose.Transforms;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Lays out set-up mode, and keeps its panels in step with the draft. The study is untouched until the draft is applied. */
public final class SetupMode implements Mode {
    private final JPanel view =
            new JPanel(new MigLayout("insets 2 10 4 10, fill, gap 8", "[248!][grow][292!]", "[grow]"));
    private final CommandSet commands = new CommandSet();
    private final ProblemList problems = new ProblemList();
    private final GameModules modules;
    private final BoardLooks looks;
    private final Dialogs dialogs;
    private final DraftDelivery delivery;
    private final Tasks.Lane placing;
    private final Draft draft;
    private final BoardView board;
    private final ToolPanel tools;
    private final Gallery gallery;
    private final PositionField text;
    private final FairnessPanel fairness;

    public SetupMode(
            Position position,
            DraftDelivery delivery,
            GameModules modules,
            BoardLooks looks,
            Presets presets,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices) {
        this.delivery = delivery;
        this.modules = modules;
        this.looks = looks;
        this.dialogs = dialogs;
        placing = tasks.lane();
        draft = new Draft(position, modules.formats());
        board = new BoardView(looks.scene(position));
        tools = new ToolPanel(modules, draft, placing, notices);
        gallery = new Gallery(modules, presets, tasks, dialogs, notices, draft);
        text = new PositionField(draft, this::showProblems);
        fairness = new FairnessPanel(looks, tasks.lane(), draft);
        commands.addAll(tools.commands());
        commands.addAll(gallery.commands());
        commands.addAll(text.commands());
        commands.add(fairness.command());
        commands.add(new Command("setup.cursor", "Paint by Arrow Keys", board::showKeyboardCursor).key("K"));
        view.add(gallery.component(), "grow, hmin 0");
        view.add(middle(), "grow, wmin 0, hmin 0");
        view.add(side(), "grow, hmin 0");
        draft.addListener(this::refresh);
    }

    @Override
    public void entered() {
        refresh();
        gallery.loadPresets();
        board.requestFocusInWindow();
    }

    void checkFairness() {
        fairness.command().run();
    }

    private JComponent middle() {
        JPanel bar = Form.panel("gap 2", "");
        List<Command> edits = List.of(
                new Command("setup.undo", "Undo", draft::undo)
                        .key("menu Z")
                        .icon(Icons.UNDO)
                        .enabledWhen(draft::canUndo),
                new Command("setup.redo", "Redo", draft::redo)
                        .key("menu shift Z")
                        .key("menu Y")
                        .icon(Icons.REDO)
                        .enabledWhen(draft::canRedo),
                edit("rotate", "Rotate the Position", Icons.ROTATE, Transforms::rotated)
                        .key("R"),
                edit("mirror", "Mirror Left to Right", Icons.MIRROR, Transforms::mirrored)
                        .key("H"),
                edit("upsideDown", "Mirror Top to Bottom", Icons.UPSIDE_DOWN, Transforms::upsideDown)
                        .key("V"),
                edit("swap", "Swap Colours", Icons.SWAP, Setup::withColoursSwapped)
                        .key("S"),
                edit(
                        "clear",
                        "Clear the Board",
                        Icons.CLEAR,
                        setup -> gameTools().cleared(setup)));
        for (Command edit : edits) {
            bar.add(Buttons.icon(edit), edit.id().equals("setup.redo") ? "gapright 14" : "");
        }
        commands.addAll(edits);
        JPanel middle = new JPanel(new MigLayout("insets 0, fill, wrap 1, gap 0", "[grow]", "[][grow][]"));
        middle.add(bar, "center");
        middle.add(board, "grow, wmin 0, hmin 0");
        middle.add(text.component(), "growx, wmin 0");
        return middle;
    }

    private Command edit(String id, String title, Icon icon, UnaryOperator<Setup> change) {
        return new Command("setup." + id, title, () -> draft.set(change.apply(draft.setup()))).icon(icon);
    }

    private JComponent side() {

        Command apply = new Command(
                        "setup.apply",
                        "Apply",
                        () -> delivery.apply(draft.position().orElseThrow()))
                .key("menu ENTER")
                .enabledWhen(this::isUsable);
        Command add = new Command(
                        "setup.add",
                        "Add as New Chapter",
                        () -> delivery.addChapter(draft.position().orElseThrow()))
                .enabledWhen(this::isUsable);
        Command cancel = new Command("setup.cancel", "Cancel", delivery::cancel);
        JPanel top = Form.panel("fillx, wrap 1, gapy 8", "[grow, fill]");
        top.add(tools.component(), "wmin 0");
        top.add(new JSeparator(), "gaptop 4, gapbottom 4");
        top.add(fairness.component(), "wmin 0");
        JPanel side = Styles.styled(
                new JPanel(new MigLayout("insets 10, fill, wrap 1, gap 4", "[grow, fill]", "[grow, fill][]6[][]")),
                Styles.CARD);
        side.add(Scrolling.bare(new Column(top)), "wmin 0, hmin 0");
        side.add(problems.component(), "wmin 0");
        side.add(Buttons.of(add));
        side.add(Buttons.of(cancel), "split 2, sizegroupx end");
        side.add(Styles.styled(Buttons.of(apply), Styles.PRIMARY), "sizegroupx end");
        commands.addAll(List.of(add, cancel, apply));
        return side;
    }

    private boolean isUsable() {
        return text.fault().isEmpty() && draft.position().isPresent();
    }

    private SetupTools gameTools() {
        return modules.get(draft.game()).setupTools();
    }

    private void refresh() {
        placing.cancel();
        fairness.reset();
        tools.refresh();
        gallery.refresh();
        text.refresh();
        board.setEditor(tools.palette());
        board.setScene(looks.scene(draft.setup())
                .withMarks(gameTools().doubtfulCells(draft.setup()).stream()
                        .map(cell -> new Mark(cell, Mark.Style.DUBIOUS, "!"))
                        .toList()));
        showProblems();
    }

    private void showProblems() {
        problems.show(text.fault().map(fault -> List.of(Problem.error(fault))).orElseGet(draft.setup()::problems));
        commands.refresh();
    }

    @Override
    public String title() {
        return "Set Up Position";
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public CommandSet commands() {
        return commands;
    }

    @Override
    public boolean mayLeave() {
        return !draft.isChanged() || dialogs.confirm(title(), "Discard the position that you have set up?", "Discard");
    }

    @Override
    public void left() {
        placing.cancel();
        fairness.reset();
    }
}
