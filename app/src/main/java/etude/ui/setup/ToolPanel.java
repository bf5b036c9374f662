package etude.ui.setup;

import etude.Bundled;
import etude.game.Game;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.workspace.compose.Brush;
import etude.workspace.compose.Draft;
import etude.workspace.compose.Mirroring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The palette, the symmetry, the game's own options and the side to move. */
final class ToolPanel {
    private record Kit(GameTools tools, Palette palette, Form.Choice<Side> side) {}

    private final JPanel panel = Form.panel("fillx, wrap 2, gapy 4", Form.COLUMNS);
    private final Map<Game, Kit> kits = new LinkedHashMap<>();
    private final JComboBox<Mirroring> mirroring = Form.named(new JComboBox<>(), "setup.symmetry", "Symmetry");
    private final JCheckBox alternating = Form.checkBox("setup.alternating", "Opposite colours", on -> setMirroring());
    private final Draft draft;
    private final Brush brush;
    private List<Mirroring> offered = List.of();

    ToolPanel(Shell shell, Draft draft) {
        this.draft = draft;
        this.brush = new Brush(draft);
        Map<Game, GameTools> tools =
                Map.of(Ataxx.GAME, new AtaxxTools(draft), Tzaar.GAME, new TzaarTools(shell, draft));
        Bundled.GAMES.all().forEach(game -> kits.put(game, kit(game, Objects.requireNonNull(tools.get(game)))));
        alternating.setSelected(true);
        alternating.setToolTipText("Give the mirrored pieces to the other side");
        mirroring.addActionListener(event -> setMirroring());
        kits.values().forEach(kit -> panel.add(kit.palette().component(), "span, growx, gapbottom 4"));
        kits.values().forEach(kit -> panel.add(kit.tools().options(), "span, growx"));
        panel.add(Form.label("To move"));
        JPanel sides = Form.panel("fillx, wrap 1", "[grow, fill]");
        kits.values().forEach(kit -> sides.add(kit.side().component()));
        panel.add(sides);
        panel.add(Form.label("Symmetry"));
        panel.add(mirroring);
        panel.add(alternating, "skip 1");
    }

    private Kit kit(Game game, GameTools tools) {
        return new Kit(
                tools,
                new Palette(game, draft, brush, tools),
                new Form.Choice<>(
                        "setup.side",
                        List.of(Side.values()),
                        game::sideName,
                        side -> draft.set(tools.withSideToMove(side))));
    }

    JComponent component() {
        return panel;
    }

    GameTools tools() {
        return kit().tools();
    }

    Palette palette() {
        return kit().palette();
    }

    List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        for (Kit kit : kits.values()) {
            commands.addAll(kit.palette().commands());
            commands.addAll(kit.tools().commands());
        }
        return commands;
    }

    void refresh() {
        kits.forEach((game, kit) -> {
            boolean shows = game.equals(draft.game());
            kit.palette().component().setVisible(shows);
            kit.tools().options().setVisible(shows);
            kit.side().component().setVisible(shows);
        });
        kit().side().select(draft.setup().sideToMove());
        palette().refresh();
        tools().refresh();
        List<Mirroring> possible = Mirroring.of(draft.setup());
        if (!possible.equals(offered)) {
            Mirroring before = chosenMirroring();
            offered = possible;
            mirroring.setModel(new DefaultComboBoxModel<>(possible.toArray(Mirroring[]::new)));
            mirroring.setSelectedItem(possible.contains(before) ? before : Mirroring.NONE);
        }
    }

    private Kit kit() {
        return Objects.requireNonNull(kits.get(draft.game()));
    }

    private Mirroring chosenMirroring() {
        return mirroring.getSelectedItem() instanceof Mirroring chosen ? chosen : Mirroring.NONE;
    }

    private void setMirroring() {
        brush.setMirroring(chosenMirroring(), alternating.isSelected());
        alternating.setVisible(chosenMirroring() != Mirroring.NONE);
    }
}
