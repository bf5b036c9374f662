package etude.ui.setup;

import etude.game.NotationException;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.study.Chapter;
import etude.ui.board.Mark;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.compose.Draft;
import etude.workspace.compose.Placement;
import etude.workspace.compose.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;

/** TZAAR in set-up mode: types and heights, the box, the phase, and filling the empty points. */
final class TzaarTools implements GameTools {
    private static final List<Phase> PHASES = List.of(Phase.PLACE, Phase.OPEN, Phase.FIRST, Phase.SECOND);

    private final Shell shell;
    private final Draft draft;
    private final JPanel options = Form.panel("fillx, wrap 2, gapy 4", Form.COLUMNS);
    private final JLabel box = Form.label("");
    private final JSpinner height =
            Form.spinner("setup.height", "Height of the stacks to paint", 1, Tzaar.MAX_PIECES_A_SIDE, unused -> {});
    private final JComboBox<String> phase = Form.named(
            new JComboBox<>(new String[] {"Placement", "Opening capture", "First action", "Second action"}),
            "setup.phase",
            "Phase");
    private final Command fill;
    private final Command solve;

    TzaarTools(Shell shell, Draft draft) {
        this.shell = shell;
        this.draft = draft;
        fill = new Command("setup.fill", "Random", () -> draft.set(Placement.filled(setup(), new Random())))
                .enabledWhen(this::canFill);
        solve = new Command("setup.place", "Solver", this::placeBySolver).enabledWhen(this::canFill);
        fill.putValue(Command.SHORT_DESCRIPTION, "Fill the rest at random");
        solve.putValue(Command.SHORT_DESCRIPTION, "Let the solver place the rest");
        phase.addActionListener(event -> setPhase(PHASES.get(phase.getSelectedIndex())));
        box.setName("setup.box");
        options.add(Form.label("In the box"));
        options.add(box);
        options.add(Form.label("Height"));
        options.add(height, "wmin 0");
        options.add(Form.label("Fill rest"));
        options.add(Buttons.of(fill), "split 2, sizegroupx fill, gapright 4");
        options.add(Buttons.of(solve), "sizegroupx fill, gapleft 0");
        options.add(Form.label("Phase"));
        options.add(phase);
    }

    private TzaarSetup setup() {
        return (TzaarSetup) draft.setup();
    }

    private boolean canFill() {
        return draft.setup() instanceof TzaarSetup setup && Placement.canFill(setup);
    }

    private void setPhase(Phase chosen) {
        if (chosen != setup().phase()) {
            draft.set(
                    new TzaarSetup(setup().pieces(), chosen == Phase.OPEN ? Side.FIRST : setup().sideToMove(), chosen));
        }
    }

    private void placeBySolver() {
        TzaarSetup before = setup();
        Position start;
        try {
            start = Placement.inProgress(before);
        } catch (NotationException impossible) {
            Dialogs.warning(
                    shell.window(),
                    "Let the Solver Place",
                    "The solver places as in a tournament, one piece a side in turn. " + impossible.getMessage() + ".");
            return;
        }
        shell.run(
                "Placing the pieces",
                monitor -> start.playAll(
                        Placement.bySolver(start, Placement.EFFORT, monitor::isCancelled, monitor::progress)),
                placed -> {
                    if (draft.setup().equals(before)) {
                        draft.set(placed.setup());
                    } else {
                        shell.warn("The solver's placement was dropped, because the board has changed");
                    }
                });
    }

    @Override
    public List<List<Piece>> palette() {
        return Arrays.stream(Side.values())
                .map(side -> Kind.ALL.stream().map(kind -> kind.piece(side, 1)).toList())
                .toList();
    }

    @Override
    public Piece asPainted(Piece piece) {
        return new Piece(piece.side(), piece.kind(), (Integer) height.getValue());
    }

    @Override
    public Count count(Piece piece) {
        Side side = piece.side() == Side.FIRST ? Side.FIRST : Side.SECOND;
        int left = Placement.left(setup(), side, Kind.of(piece));
        return new Count(Math.abs(left), left < 0 ? "more than the box holds" : "in the box or covered", left < 0);
    }

    @Override
    public JComponent options() {
        return options;
    }

    @Override
    public List<Command> commands() {
        return List.of(fill, solve);
    }

    @Override
    public void refresh() {
        phase.setSelectedIndex(PHASES.indexOf(setup().phase()));
        box.setText(inBox(Side.FIRST) + ", " + inBox(Side.SECOND));
    }

    private String inBox(Side side) {
        int left = Tzaar.PIECES_A_SIDE - setup().total(side);
        return Tzaar.GAME.sideName(side) + " " + Math.abs(left) + (left < 0 ? " over" : "");
    }

    @Override
    public List<Chapter> layouts() {
        return List.of(
                Chapter.of("Fixed", Tzaar.GAME.start()),
                Chapter.of("Tournament", TzaarSetup.tournament().toPosition(Set.of())));
    }

    @Override
    public Setup random(int seed) {
        return TzaarSetup.shuffled(Seeds.random(seed));
    }

    /** What is built from nothing is an ending far more often than a start. */
    @Override
    public Setup cleared() {
        return new TzaarSetup(Map.of(), Side.FIRST, setup().phase() == Phase.PLACE ? Phase.PLACE : Phase.FIRST);
    }

    /** Black makes no opening capture. */
    @Override
    public Setup withSideToMove(Side side) {
        boolean opening = setup().phase() == Phase.OPEN && side == Side.SECOND;
        return new TzaarSetup(setup().pieces(), side, opening ? Phase.FIRST : setup().phase());
    }

    @Override
    public List<Mark> marks() {
        return List.of();
    }
}
