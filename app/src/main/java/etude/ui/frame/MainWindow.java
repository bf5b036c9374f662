package etude.ui.frame;

import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.command.Command;
import etude.ui.widget.PlainText;
import etude.workspace.Workspace;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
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
    public record Content(
            MainMenus menus,
            List<Command> tools,
            Command closeStudy,
            JComponent welcome,
            StudyLayout study,
            StatusBar status) {}

    private final JFrame frame;
    private final Workspace workspace;
    private final Modes modes;
    private final Content content;
    private final ActiveCommands commands;
    private final CardLayout cards = new CardLayout();
    private final JPanel centre = new JPanel(cards);
    private final JPanel modeView = new JPanel(new BorderLayout());
    private final TopBar topBar;
    private final KeyRouter keys;
    private final TextFocusRelease textRelease;
    private @Nullable JComponent home;

    public MainWindow(JFrame frame, Workspace workspace, Modes modes, ActiveCommands commands, Content content) {
        this.frame = frame;
        this.workspace = workspace;
        this.modes = modes;
        this.content = content;
        this.commands = commands;
        commands.readMenus();
        topBar = new TopBar(workspace, commands.back, content.closeStudy(), content.tools());
        centre.add(content.welcome(), "welcome");
        centre.add(content.study().view(), "study");
        centre.add(modeView, "mode");
        frame.setContentPane(new JPanel(new BorderLayout()));
        frame.setJMenuBar(menuBar());
        frame.add(topBar, BorderLayout.NORTH);
        frame.add(centre, BorderLayout.CENTER);
        frame.add(content.status(), BorderLayout.SOUTH);

        keys = KeyRouter.install(frame, commands::all);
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
                return commands.inMenus().stream()
                                .noneMatch(command -> command.keys().contains(key))
                        && super.processKeyBinding(key, event, condition, pressed);
            }
        };
        return content.menus().addTo(bar);
    }

    public void open() {
        refresh();
        frame.revalidate();
        frame.repaint();
    }

    private void showMode(Optional<Mode> mode) {
        modeView.removeAll();
        mode.ifPresent(shown -> modeView.add(shown.view()));
        refresh();
    }

    private void refresh() {
        commands.refresh();
        topBar.refresh(modes.current().orElse(null));
        frame.setTitle(workspace
                .current()
                .map(study -> (study.isModified() ? "• " : "") + PlainText.text(study.name()) + " – Etude")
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
