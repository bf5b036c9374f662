package etude.ui.setup;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Setup;
import etude.game.Side;
import etude.module.AutoPlacement;
import etude.module.GameModule;
import etude.module.SetupOption;
import etude.module.SetupTools;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.NumberField;
import etude.workspace.compose.DraftBrush;
import etude.workspace.compose.SetupSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The controls of one game in set-up mode: its palette, options, house rules and side to move. */
final class GamePanel extends JPanel {
    private final SetupSession draft;
    private final Notices notices;
    private final Palette palette;
    private final List<Command> commands = new ArrayList<>();
    private final List<Consumer<Setup>> displays = new ArrayList<>();
    private final List<JLabel> labels = new ArrayList<>();
    private boolean showing;

    GamePanel(GameModule module, SetupSession draft, DraftBrush brush, Tasks.Lane placing, Notices notices) {
        super(new MigLayout("insets 0, hidemode 3, fillx, wrap 2, gapy 4", SetupControls.COLUMNS));
        this.draft = draft;
        this.notices = notices;
        SetupTools tools = module.setupTools();
        Game game = module.game();
        NumberField height =
                new NumberField("setup.height", Messages.get("setup.height"), 1, tools.tallest(), notices::warn);
        palette = new Palette(module, draft, brush, height::number);
        commands.addAll(palette.commands());
        setOpaque(false);
        add(palette.component(), "span, growx, gapbottom 4");
        if (tools.tallest() > 1) {
            addRow(Messages.get("setup.height"), height);
        }
        tools.options().forEach(option -> addRow(option.title(), control(option)));
        tools.placement().ifPresent(placement -> addPlacementButtons(placement, placing));
        game.houseRules()
                .forEach(rule -> addRow(
                        rule.equals(game.houseRules().get(0)) ? Messages.get("setup.rules") : "", checkBox(rule)));
        SetupControls.ToggleRow<Side> side = new SetupControls.ToggleRow<>(
                "setup.side",
                List.of(Side.values()),
                game::sideName,
                chosen -> draft.set(tools.withSideToMove(draft.setup(), chosen)));
        displays.add(setup -> side.select(setup.sideToMove()));
        addRow(Messages.get("setup.toMove"), side.component());
        commands.forEach(command -> command.appliesWhen(() -> draft.game().equals(game)));
    }

    Palette palette() {
        return palette;
    }

    List<Command> commands() {
        return commands;
    }

    /** To be called only while the draft is of this game. */
    void refresh() {
        showing = true;
        palette.refresh();
        displays.forEach(display -> display.accept(draft.setup()));
        showing = false;
    }

    List<JLabel> labels() {
        return labels;
    }

    private void addRow(String title, JComponent control) {
        JLabel label = SetupControls.label(title);
        labels.add(label);
        add(label);
        add(control, "wmin 0, aligny center"); // A spinner on the baseline makes its row far too high.
    }

    private JComponent control(SetupOption option) {
        String name = "setup." + option.id();
        if (option instanceof SetupOption.WholeNumber number) {
            NumberField field = new NumberField(name, number.title(), number.least(), number.most(), notices::warn);
            field.addChangeListener(event -> change(number.change(), field.number()));
            displays.add(setup -> field.setValue(number.value().applyAsInt(setup)));
            return field;
        }
        if (option instanceof SetupOption.Choice choice) {
            JComboBox<String> box =
                    SetupControls.named(new JComboBox<>(choice.names().toArray(String[]::new)), name, choice.title());
            box.addActionListener(event -> change(choice.change(), box.getSelectedIndex()));
            displays.add(setup -> box.setSelectedIndex(choice.value().applyAsInt(setup)));
            return box;
        }
        JLabel label = SetupControls.named(SetupControls.label(""), name, option.title());
        displays.add(
                setup -> label.setText(((SetupOption.ReadOnly) option).text().apply(setup)));
        return label;
    }

    private void change(BiFunction<Setup, Integer, Setup> how, int value) {
        if (!showing) {
            draft.set(how.apply(draft.setup(), value));
        }
    }

    private JCheckBox checkBox(HouseRule rule) {
        JCheckBox box = SetupControls.checkBox("setup.rule." + rule.id(), rule.title(), on -> draft.setRule(rule, on));
        box.setToolTipText(rule.description());
        displays.add(setup -> box.setSelected(draft.rules().contains(rule)));
        return box;
    }

    private void addPlacementButtons(AutoPlacement placement, Tasks.Lane placing) {
        List<Command> buttons = List.of(
                new Command(
                                "setup.fill",
                                Messages.get("setup.random"),
                                () -> draft.set(placement.filled(draft.setup(), new Random())))
                        .tip(Messages.get("setup.place.atRandomTip")),
                new Command("setup.place", Messages.get("setup.place.bySolverButton"), () -> {
                            Setup before = draft.setup();
                            placing.run(
                                    Messages.get("setup.place.running"),
                                    monitor -> placement.bySolver(placement.inProgress(before), monitor),
                                    line -> draft.set(line.end().setup()));
                        })
                        .tip(Messages.get("setup.place.bySolverTip")));
        JPanel row = SetupControls.panel("gap 4, fillx", "[fill, sg]");
        buttons.forEach(command -> row.add(Buttons.of(command.enabledWhen(() -> placement.canFill(draft.setup())))));
        commands.addAll(buttons);
        addRow(Messages.get("setup.place.label"), row);
    }
}
