package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.Bundled;
import etude.format.io.FormatException;
import etude.game.Game;
import etude.game.Position;
import etude.study.Chapter;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Icons;
import etude.ui.widget.Theme;
import etude.workspace.compose.Draft;
import etude.workspace.compose.Presets;
import etude.workspace.compose.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Where a draft can start from: the game, its layouts, the user's own presets, and a seed. */
final class Gallery {
    private final JPanel panel = Theme.styled(
            new JPanel(new MigLayout("insets 10, fill, wrap 1, gapy 6", "[grow, fill]", "[][grow, fill][][]")),
            Theme.CARD);
    private final JTextField seed = Form.named(new JTextField(), "setup.seed", "Seed of the random layout");
    private final Shell shell;
    private final Draft draft;
    private final Supplier<GameTools> tools;
    private final Presets store;
    private final Form.Choice<Game> games;
    private final LayoutList list = new LayoutList(this::pick);
    private final List<Command> commands;
    private List<Chapter> presets = List.of();
    private @Nullable Game listed;

    Gallery(Shell shell, Draft draft, Supplier<GameTools> tools) {
        this.shell = shell;
        this.draft = draft;
        this.tools = tools;
        this.store = new Presets(shell.folder().data());
        this.games = new Form.Choice<>("setup.game", Bundled.GAMES.all(), Game::name, this::switchTo);
        Command random = new Command("setup.random", "Random", () -> roll(Seeds.fresh()))
                .key("N")
                .icon(SetupIcons.DIE);
        Command save = new Command("setup.savePreset", "Save as Preset…", this::save)
                .icon(Icons.ADD)
                .enabledWhen(() -> draft.position().isPresent());
        Command delete = new Command("setup.deletePreset", "Delete Preset…", this::delete)
                .icon(SetupIcons.CLEAR)
                .enabledWhen(() -> selectedPreset().isPresent());
        commands = List.of(random, save, delete);
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Seed");
        seed.setToolTipText("The same seed and board size give the same layout. Type one and press Enter.");
        seed.addActionListener(event -> rollTyped());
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
        shell.run("Reading the presets", monitor -> readPresets(), this::showPresets);
    }

    /** An unreadable file is no reason for a dialog each time that set-up begins. */
    private List<Chapter> readPresets() {
        try {
            return store.list();
        } catch (FormatException unreadable) {
            SwingUtilities.invokeLater(() -> shell.warn("Your presets cannot be shown. " + unreadable.getMessage()));
            return List.of();
        }
    }

    void refresh() {
        games.select(draft.game());
        if (!draft.game().equals(listed)) {
            listed = draft.game();
            List<Chapter> layouts = new ArrayList<>(presets);
            layouts.removeIf(preset -> !preset.game().equals(listed));
            layouts.addAll(tools.get().layouts());
            list.setLayouts(layouts);
        }
        list.select(this::isShown);
        if (!typedSeed().map(tools.get()::random).equals(Optional.of(draft.setup()))) {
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
        shell.refresh();
    }

    private Optional<Integer> typedSeed() {
        return Optional.of(seed.getText().strip())
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::valueOf);
    }

    private void rollTyped() {
        typedSeed().ifPresentOrElse(this::roll, () -> shell.warn("A seed is a whole number of up to nine digits"));
    }

    private void roll(int number) {
        seed.setText(Integer.toString(number));
        draft.set(tools.get().random(number));
    }

    private Optional<Chapter> selectedPreset() {
        return list.selected().filter(presets::contains);
    }

    private void save() {
        Position position = draft.position().orElseThrow();
        Dialogs.input(shell.window(), "Save as Preset", "Name", "Preset " + (presets.size() + 1))
                .filter(name -> !name.isEmpty() && mayUse(Chapter.of(name, position)))
                .ifPresent(name ->
                        shell.run("Saving the preset", monitor -> store.save(name, position), this::showPresets));
    }

    private boolean mayUse(Chapter preset) {
        return presets.stream().noneMatch(other -> Presets.clash(other, preset))
                || Dialogs.confirm(
                        shell.window(), "Save as Preset", "Replace the preset “" + preset.name() + "”?", "Replace");
    }

    private void delete() {
        Chapter preset = selectedPreset().orElseThrow();
        if (Dialogs.confirm(shell.window(), "Delete Preset", "Delete the preset “" + preset.name() + "”?", "Delete")) {
            shell.run("Deleting the preset", monitor -> store.delete(preset), this::showPresets);
        }
    }
}
