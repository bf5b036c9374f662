package etude.ui.setup;

import etude.game.Game;
import etude.module.GameModules;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.workspace.compose.BrushSymmetry;
import etude.workspace.compose.DraftBrush;
import etude.workspace.compose.SetupSession;
import etude.workspace.compose.SymmetryMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The controls of the draft's game, and the symmetry that painting keeps. */
final class ToolPanel {

    private final JPanel panel = SetupControls.panel("fillx, wrap 2, gapy 4", SetupControls.COLUMNS);
    private final Map<Game, GamePanel> games = new LinkedHashMap<>();
    private final JComboBox<SymmetryMode> mirroring =
            SetupControls.named(new JComboBox<>(), "setup.symmetry", Messages.get("setup.symmetry"));
    private final JCheckBox alternating = SetupControls.checkBox(
            "setup.alternating", Messages.get("setup.symmetry.oppositeColours"), on -> setMirroring());
    private final SetupSession draft;
    private final DraftBrush brush;
    private List<SymmetryMode> offered = List.of();

    /** @param placing runs the solver's placement, which a change of the draft has to cancel */
    ToolPanel(GameModules modules, SetupSession draft, Tasks.Lane placing, Notices notices) {
        this.draft = draft;
        this.brush = new DraftBrush(draft);
        modules.all()
                .forEach(module -> games.put(module.game(), new GamePanel(module, draft, brush, placing, notices)));
        alternating.setSelected(true);
        alternating.setToolTipText(Messages.get("setup.symmetry.oppositeColoursTip"));
        mirroring.addActionListener(event -> setMirroring());
        games.values().forEach(game -> panel.add(game, "span, growx, wmin 0"));
        JLabel symmetry = SetupControls.label(Messages.get("setup.symmetry"));
        List<JLabel> labels = Stream.concat(
                        Stream.of(symmetry), games.values().stream().flatMap(game -> game.labels().stream()))
                .toList();
        // A text's width depends on the screen's scale, which a label knows only once it is in a window.
        panel.addHierarchyListener(event -> SetupControls.align(labels));
        panel.add(symmetry);
        panel.add(mirroring, "wmin 0");
        panel.add(alternating, "skip 1, wmin 0");
    }

    JComponent component() {
        return panel;
    }

    BrushSymmetry symmetry() {
        return brush.symmetry();
    }

    Palette palette() {
        return shown().palette();
    }

    List<Command> commands() {
        return games.values().stream().flatMap(game -> game.commands().stream()).toList();
    }

    void refresh() {
        games.values().forEach(game -> game.setVisible(game.equals(shown())));
        shown().refresh();
        List<SymmetryMode> possible = SymmetryMode.of(draft.setup());
        if (!possible.equals(offered)) {
            SymmetryMode before = chosenMirroring();
            offered = possible;
            mirroring.setModel(new DefaultComboBoxModel<>(possible.toArray(SymmetryMode[]::new)));
            mirroring.setSelectedItem(possible.contains(before) ? before : SymmetryMode.NONE);
        }
    }

    private GamePanel shown() {
        return Objects.requireNonNull(games.get(draft.game()));
    }

    private SymmetryMode chosenMirroring() {
        return mirroring.getSelectedItem() instanceof SymmetryMode chosen ? chosen : SymmetryMode.NONE;
    }

    private void setMirroring() {
        brush.setMirroring(chosenMirroring(), alternating.isSelected());
        alternating.setVisible(chosenMirroring() != SymmetryMode.NONE);
    }
}
