package etude.ui.setup;

import etude.game.HouseRule;
import etude.game.Piece;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.rules.ArcadeLayouts;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.study.Chapter;
import etude.ui.board.Mark;
import etude.ui.shell.Command;
import etude.workspace.compose.AtaxxLayouts;
import etude.workspace.compose.Draft;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;

/** Ataxx in set-up mode: obstacles, the board's size, the house rules and the arcade's layouts. */
final class AtaxxTools implements GameTools {
    private final Draft draft;
    private final JPanel options = Form.panel("fillx, wrap 2, gapy 4", Form.COLUMNS);
    private final JSpinner files;
    private final JSpinner ranks;
    private final Map<HouseRule, JCheckBox> rules = new LinkedHashMap<>();

    AtaxxTools(Draft draft) {
        this.draft = draft;
        files = Form.spinner(
                "setup.files", "Files", Ataxx.MIN_SIZE, Ataxx.MAX_SIZE, count -> resize(count, setup().ranks()));
        ranks = Form.spinner(
                "setup.ranks", "Ranks", Ataxx.MIN_SIZE, Ataxx.MAX_SIZE, count -> resize(setup().files(), count));
        options.add(Form.label("Size"));
        options.add(files, "split 3, wmin 0");
        options.add(Form.label("×"), "growx 0");
        options.add(ranks, "wmin 0");
        options.add(Form.label("Rules"));
        addRule(Ataxx.BLOCKED_ENDS, "Ends when blocked", "");
        addRule(Ataxx.NO_MOVE_LIMIT, "No move limit", "skip 1");
    }

    private void addRule(HouseRule rule, String title, String place) {
        JCheckBox box = Form.checkBox("setup.rule." + rule.id(), title, on -> draft.setRule(rule, on));
        box.setToolTipText(rule.description());
        rules.put(rule, box);
        options.add(box, place);
    }

    private AtaxxSetup setup() {
        return (AtaxxSetup) draft.setup();
    }

    private void resize(int fileCount, int rankCount) {
        if (fileCount != setup().files() || rankCount != setup().ranks()) {
            draft.set(AtaxxLayouts.resized(setup(), fileCount, rankCount));
        }
    }

    @Override
    public List<List<Piece>> palette() {
        return List.of(List.of(Ataxx.RED, Ataxx.BLUE, Ataxx.OBSTACLE));
    }

    @Override
    public Piece asPainted(Piece piece) {
        return piece;
    }

    @Override
    public Count count(Piece piece) {
        return new Count(setup().count(piece), "on the board", false);
    }

    @Override
    public JComponent options() {
        return options;
    }

    @Override
    public List<Command> commands() {
        return List.of();
    }

    @Override
    public void refresh() {
        files.setValue(setup().files());
        ranks.setValue(setup().ranks());
        rules.forEach((rule, box) -> box.setSelected(draft.rules().contains(rule)));
    }

    @Override
    public List<Chapter> layouts() {
        return IntStream.range(0, ArcadeLayouts.ALL.size())
                .mapToObj(i ->
                        Chapter.of("Arcade " + (i + 1), ArcadeLayouts.ALL.get(i).toPosition(Set.of())))
                .toList();
    }

    @Override
    public Setup random(int seed) {
        return AtaxxLayouts.random(setup().files(), setup().ranks(), seed);
    }

    @Override
    public Setup cleared() {
        return AtaxxLayouts.cleared(setup());
    }

    @Override
    public Setup withSideToMove(Side side) {
        return setup().withSideToMove(side);
    }

    @Override
    public List<Mark> marks() {
        boolean anyPieces = setup().count(Ataxx.RED) + setup().count(Ataxx.BLUE) > 0;
        return setup().unreachable().stream()
                .filter(cell -> anyPieces)
                .map(cell -> new Mark(cell, Mark.Style.DUBIOUS, "!"))
                .toList();
    }
}
