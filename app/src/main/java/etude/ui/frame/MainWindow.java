package etude.ui.frame;

import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.command.CommandListing;
import etude.ui.command.CommandSet;
import etude.ui.widget.Icons;
import etude.workspace.Workspace;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Lays out the one window: the welcome screen, a study or a mode, between the top bar and the status bar. */
public final class MainWindow implements AutoCloseable {
    /**
     * What the window shows.
     *
     * @param tools commands of the menus that have a button at the top too; there is room for few
     */
    public record Furnishing(
            MainMenus menus,
            List<Command> tools,
            Command closeStudy,
            JComponent welcome,
            StudyLayout study,
            StatusBar status) {}

    private final JFrame frame;
    private final Workspace workspace;
    private final Modes modes;
    private final Furnishing content;
    private final CommandSet menuCommands = new CommandSet();
    private final CardLayout cards = new CardLayout();
    private final JPanel centre = new JPanel(cards);
    private final JPanel modeView = new JPanel(new BorderLayout());
    private final Command back;
    private final TopBar topBar;
    private final KeyRouter keys;
    private final TextFocusRelease textRelease;
    private @Nullable JComponent home;

    public MainWindow(JFrame frame, Workspace workspace, Modes modes, Furnishing content) {
        this.frame = frame;
        this.workspace = workspace;
        this.modes = modes;
        this.content = content;
        back = new Command("mode.back", Messages.get("common.back"), modes::goBack)
                .key("ESCAPE")
                .icon(Icons.BACK);
        topBar = new TopBar(workspace, back, content.closeStudy(), content.tools());
        centre.add(content.welcome(), "welcome");
        centre.add(content.study().view(), "study");
        centre.add(modeView, "mode");
        frame.setContentPane(new JPanel(new BorderLayout()));
        frame.setJMenuBar(menuBar());
        frame.add(topBar, BorderLayout.NORTH);
        frame.add(centre, BorderLayout.CENTER);
        frame.add(content.status(), BorderLayout.SOUTH);

        keys = KeyRouter.install(frame, this::keyCommands);
        textRelease = new TextFocusRelease(frame, this::focusHome);
        frame.getToolkit().addAWTEventListener(textRelease, AWTEvent.MOUSE_EVENT_MASK);
        workspace.addListener(this::refresh);
        modes.onChange(this::showMode);
    }

    private JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar() {
            /** Menus only show the commands' keys: {@link KeyRouter} decides when they apply. */
            @Override
            protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
                return commands().stream().noneMatch(command -> command.keys().contains(key))
                        && super.processKeyBinding(key, event, condition, pressed);
            }
        };
        content.menus().all().forEach(menu -> menu.commands().forEach(menuCommands::add));
        return content.menus().addTo(bar);
    }

    public void open() {
        refresh();
        frame.revalidate();
        frame.repaint();
    }

    /** Every command that is in a menu. */
    public List<Command> commands() {
        return menuCommands.all();
    }

    /** Has every command that may be used ask its conditions again. */
    public void refreshCommands() {
        menuCommands.refresh();
        modes.current().ifPresent(mode -> mode.commands().refresh());
    }

    /** Offers every command of the mode and the menus, to be found by its name. */
    public void showPalette() {
        refreshCommands();
        List<CommandListing> all = new ArrayList<>();
        modes.current()
                .ifPresent(mode ->
                        commandsOf(mode).forEach(command -> all.add(new CommandListing(command, mode.title()))));
        content.menus().all().forEach(menu -> all.addAll(menu.listings("").toList()));
        CommandBox.open(frame, all);
    }

    private List<Command> keyCommands() {
        return Stream.concat(modes.current().stream().flatMap(this::commandsOf), commands().stream())
                .toList();
    }

    private Stream<Command> commandsOf(Mode mode) {
        return Stream.concat(mode.commands().all().stream(), Stream.of(back));
    }

    private void showMode(Optional<Mode> mode) {
        modeView.removeAll();
        mode.ifPresent(shown -> modeView.add(shown.view()));
        refresh();
    }

    private void refresh() {
        refreshCommands();
        topBar.refresh(modes.current().orElse(null));
        frame.setTitle(workspace
                .current()
                .map(study -> (study.isModified() ? "• " : "") + study.name() + " – Etude")
                .orElse("Etude"));
        if (modes.current().isPresent()) {
            show("mode", modeView);
        } else if (workspace.current().isPresent()) {
            show("study", content.study().home());
        } else {
            show("welcome", content.welcome());
        }
    }

    private void show(String card, JComponent focusArea) {
        if (!focusArea.equals(home)) {
            home = focusArea;
            cards.show(centre, card);
            focusHome();
        }
    }

    private void focusHome() {
        if (home != null) {
            KeyRouter.focusFirstIn(home);
        }
    }

    @Override
    public void close() {
        keys.uninstall();
        frame.getToolkit().removeAWTEventListener(textRelease);
        frame.dispose();
    }
}
