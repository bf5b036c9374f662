package etude.ui.setup;

import etude.game.Position;
import etude.game.Problem;
import etude.game.Setup;
import etude.ui.board.BoardView;
import etude.ui.board.Scene;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Mode;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Theme;
import etude.workspace.compose.Draft;
import etude.workspace.compose.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Lays out set-up mode, and keeps its panels in step with the draft. The study is untouched until the draft is applied. */
final class SetupMode implements Mode {
    private final JPanel view =
            new JPanel(new MigLayout("insets 2 10 4 10, fill, gap 8", "[248!][grow][292!]", "[grow]"));
    private final List<Command> commands = new ArrayList<>();
    private final ProblemList problems = new ProblemList();
    private final Shell shell;
    private final Draft draft;
    private final BoardView board;
    private final ToolPanel tools;
    private final Gallery gallery;
    private final PositionField text;
    private final FairnessPanel fairness;

    SetupMode(Shell shell, Position position) {
        this.shell = shell;
        draft = new Draft(position);
        board = new BoardView(Scene.of(position));
        tools = new ToolPanel(shell, draft);
        gallery = new Gallery(shell, draft, tools::tools);
        text = new PositionField(draft, this::showProblems);
        fairness = new FairnessPanel(shell, draft);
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

    /** To be called once the window shows the mode. */
    void entered() {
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
                        .icon(SetupIcons.UNDO)
                        .enabledWhen(draft::canUndo),
                new Command("setup.redo", "Redo", draft::redo)
                        .key("menu shift Z")
                        .key("menu Y")
                        .icon(SetupIcons.REDO)
                        .enabledWhen(draft::canRedo),
                edit("rotate", "Rotate the Position", SetupIcons.ROTATE, Transforms::rotated)
                        .key("R"),
                edit("mirror", "Mirror Left to Right", SetupIcons.MIRROR, Transforms::mirrored)
                        .key("H"),
                edit("upsideDown", "Mirror Top to Bottom", SetupIcons.UPSIDE_DOWN, Transforms::upsideDown)
                        .key("V"),
                edit("swap", "Swap Colours", SetupIcons.SWAP, Setup::withColoursSwapped)
                        .key("S"),
                edit(
                        "clear",
                        "Clear the Board",
                        SetupIcons.CLEAR,
                        setup -> tools.tools().cleared()));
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
        Finish finish = new Finish(shell);
        Command apply = new Command(
                        "setup.apply",
                        "Apply",
                        () -> finish.apply(draft.position().orElseThrow()))
                .key("menu ENTER")
                .enabledWhen(this::isUsable);
        Command add = new Command(
                        "setup.add",
                        "Add as New Chapter",
                        () -> finish.addChapter(draft.position().orElseThrow()))
                .enabledWhen(this::isUsable);
        Command cancel = new Command("setup.cancel", "Cancel", shell::tryLeaveMode);
        JPanel top = Form.panel("fillx, wrap 1, gapy 8", "[grow, fill]");
        top.add(tools.component(), "wmin 0");
        top.add(new JSeparator(), "gaptop 4, gapbottom 4");
        top.add(fairness.component(), "wmin 0");
        JPanel side = Theme.styled(
                new JPanel(new MigLayout("insets 10, fill, wrap 1, gap 4", "[grow, fill]", "[grow, fill][]6[][]")),
                Theme.CARD);
        side.add(Scrolling.bare(new Column(top)), "wmin 0, hmin 0");
        side.add(problems.component(), "wmin 0");
        side.add(Buttons.of(add));
        side.add(Buttons.of(cancel), "split 2, sizegroupx end");
        side.add(Theme.styled(Buttons.of(apply), Theme.PRIMARY), "sizegroupx end");
        commands.addAll(List.of(add, cancel, apply));
        return side;
    }

    private boolean isUsable() {
        return text.fault().isEmpty() && draft.position().isPresent();
    }

    private void refresh() {
        fairness.reset();
        tools.refresh();
        gallery.refresh();
        text.refresh();
        board.setEditor(tools.palette());
        board.setScene(Scene.of(draft.setup())
                .withMarks(tools.tools().marks())
                .withOrientation(shell.board().orientation(draft.game())));
        showProblems();
    }

    private void showProblems() {
        problems.show(text.fault().map(fault -> List.of(Problem.error(fault))).orElseGet(draft.setup()::problems));
        shell.refresh();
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
    public List<Command> commands() {
        return commands;
    }

    @Override
    public boolean mayLeave() {
        return !draft.isChanged()
                || Dialogs.confirm(shell.window(), title(), "Discard the position that you have set up?", "Discard");
    }

    @Override
    public void left() {
        fairness.reset();
    }
}
