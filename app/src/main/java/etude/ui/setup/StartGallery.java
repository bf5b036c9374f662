package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.diagram.Scene;
import etude.format.io.FormatException;
import etude.game.Game;
import etude.game.Position;
import etude.game.Setup;
import etude.module.GameModules;
import etude.module.SetupTools;
import etude.study.Chapter;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.workspace.compose.Presets;
import etude.workspace.compose.Seeds;
import etude.workspace.compose.SetupSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Where a draft can start from: the game, its layouts, the user's own presets, and a seed. */
final class StartGallery {
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, fill, wrap 1, gapy 6", "[grow, fill]", "[][grow, fill][][]"));
    private final JTextField seed =
            SetupControls.named(new JTextField(), "setup.seed", Messages.get("setup.seedField"));
    private final GameModules modules;
    private final Presets store;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;

    private final SetupSession draft;

    private final SetupControls.ToggleRow<Game> games;
    private final LayoutList list;
    private final List<Command> commands;
    private List<Chapter> presets = List.of();
    private @Nullable Game listed;

    StartGallery(
            GameModules modules, Presets store, Tasks tasks, Dialogs dialogs, Notices notices, SetupSession draft) {
        this.modules = modules;
        this.store = store;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;

        this.draft = draft;
        list = new LayoutList(start -> Scene.of(modules.get(start.game()).painter(), start), this::pick);
        this.games = new SetupControls.ToggleRow<>("setup.game", modules.games().all(), Game::name, this::switchTo);
        Command random = new Command("setup.random", Messages.get("setup.random"), () -> loadRandom(Seeds.fresh()))
                .key("N")
                .icon(Icons.DIE);
        Command save = new Command("setup.savePreset", Messages.get("setup.preset.save"), this::save)
                .icon(Icons.ADD)
                .enabledWhen(() -> draft.position().isPresent());
        Command delete = new Command("setup.deletePreset", Messages.get("setup.preset.delete"), this::delete)
                .icon(Icons.CLEAR)
                .enabledWhen(() -> selectedPreset().isPresent());
        commands = List.of(random, save, delete);
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Messages.get("setup.seed"));
        seed.setToolTipText(Messages.get("setup.seedTip"));
        seed.addActionListener(event -> loadTypedSeed());
        panel.setOpaque(false);
        panel.add(games.component());
        panel.add(list.component(), "hmin 0");
        panel.add(Buttons.of(random), "split 2, growx 0");
        panel.add(seed, "wmin 0");
        panel.add(Buttons.flat(save), "split 2, growx 0");
        panel.add(Buttons.icon(delete), "growx 0, gapleft push");
    }

    JComponent component() {
        return panel;
    }

    List<Command> commands() {
        return commands;
    }

    void loadPresets() {
        tasks.run(Messages.get("setup.preset.reading"), monitor -> readPresets(), this::showPresets);
    }

    /** An unreadable file gets a notice, since a dialog would open each time that set-up begins. */
    private List<Chapter> readPresets() {
        try {
            return store.list();
        } catch (FormatException unreadable) {
            SwingUtilities.invokeLater(
                    () -> notices.warn(Messages.get("setup.preset.readFailed", unreadable.getMessage())));
            return List.of();
        }
    }

    void refresh() {
        games.select(draft.game());
        if (!draft.game().equals(listed)) {
            listed = draft.game();
            List<Chapter> layouts = new ArrayList<>(presets);
            layouts.removeIf(preset -> !preset.game().equals(listed));
            layouts.addAll(tools().layouts());
            list.setLayouts(layouts);
        }
        list.select(this::isShown);
        if (!typedSeed().map(this::randomLayout).equals(Optional.of(draft.setup()))) {
            seed.setText("");
        }
    }

    private boolean isShown(Chapter layout) {
        return layout.start().setup().equals(draft.setup())
                && (layout.start().rules().equals(draft.rules()) || !presets.contains(layout));
    }

    private void showPresets(List<Chapter> stored) {
        presets = stored;
        listed = null;
        refresh();
    }

    private void switchTo(Game game) {
        if (!game.equals(draft.game())) {
            draft.set(game.start().setup());
        }
    }

    /** A preset brings its own house rules; the game's layouts leave them as they are. */
    private void pick(Chapter layout) {
        if (presets.contains(layout)) {
            draft.load(layout.start());
        } else {
            draft.set(layout.start().setup());
        }
        commands.forEach(Command::refresh);
    }

    private Optional<Integer> typedSeed() {
        return Optional.of(seed.getText().strip())
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::valueOf);
    }

    private void loadTypedSeed() {
        typedSeed().ifPresentOrElse(this::loadRandom, () -> notices.warn(Messages.get("setup.seedInvalid")));
    }

    private void loadRandom(int number) {
        seed.setText(Integer.toString(number));
        draft.set(randomLayout(number));
    }

    private Setup randomLayout(int number) {
        return tools().random(draft.setup(), Seeds.random(number));
    }

    private SetupTools tools() {
        return modules.get(draft.game()).setupTools();
    }

    private Optional<Chapter> selectedPreset() {
        return list.selected().filter(presets::contains);
    }

    private void save() {
        Position position = draft.position().orElseThrow();
        dialogs.input(
                        Messages.get("setup.preset.saveTitle"),
                        Messages.get("common.name"),
                        Messages.get("setup.preset.defaultName", presets.size() + 1))
                .filter(name -> !name.isEmpty() && mayUse(Chapter.of(name, position)))
                .ifPresent(name -> tasks.run(
                        Messages.get("setup.preset.saving"), monitor -> store.save(name, position), this::showPresets));
    }

    private boolean mayUse(Chapter preset) {
        return presets.stream().noneMatch(other -> Presets.sameName(other, preset))
                || dialogs.confirm(
                        Messages.get("setup.preset.saveTitle"),
                        Messages.get("setup.preset.replaceQuestion", preset.name()),
                        Messages.get("common.replace"));
    }

    private void delete() {
        Chapter preset = selectedPreset().orElseThrow();
        if (dialogs.confirm(
                Messages.get("setup.preset.deleteTitle"),
                Messages.get("setup.preset.deleteQuestion", preset.name()),
                Messages.get("common.delete"))) {
            tasks.run(Messages.get("setup.preset.deleting"), monitor -> store.delete(preset), this::showPresets);
        }
    }
}
