package etude.ui.frame;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.shell.Command;
import etude.ui.shell.Menu;
import etude.ui.shell.Mode;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.ui.shell.StudyBoard;
import etude.ui.shell.Task;
import etude.ui.widget.Icons;
import etude.workspace.DataFolder;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The one window. */
public final class MainWindow implements Shell {
    private final Workspace workspace = new Workspace();
    private final Settings settings;
    private final DataFolder folder;
    private final JFrame frame = new JFrame("Etude");
    private final Menus menus = new Menus(this::refresh);
    private final CardLayout cards = new CardLayout();
    private final JPanel centre = new JPanel(cards);
    private final JPanel welcome = new JPanel(new BorderLayout());
    private final JPanel modeView = new JPanel(new BorderLayout());
    private final Command back = new Command(
                    "mode.back", "Back", () -> mode().ifPresent(showing -> showing.goBack(this)))
            .key("ESCAPE")
            .icon(Icons.BACK);
    private final List<Runnable> changeListeners = new ArrayList<>();
    private final List<Runnable> closeListeners = new ArrayList<>();
    private final List<Runnable> lastGroups = new ArrayList<>();
    private final StudyLayout studyLayout;
    private final TopBar topBar;
    private final StudyBoard board;
    private final StatusBar statusBar = new StatusBar();
    private @Nullable Mode mode;
    private List<Command> modeCommands = List.of();
    private String card = "";

    public MainWindow(Settings settings, DataFolder folder) {
        this.settings = settings;
        this.folder = folder;
        board = new StudyBoard(settings);
        studyLayout = new StudyLayout(settings);
        topBar = new TopBar(workspace, back, () -> command("file.close").run());
        centre.add(welcome, "welcome");
        centre.add(studyLayout.view(), "study");
        centre.add(modeView, "mode");
        frame.setName("etude");
        frame.setJMenuBar(menus.bar());
        frame.add(topBar, BorderLayout.NORTH);
        frame.add(centre, BorderLayout.CENTER);
        frame.add(statusBar, BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.setMinimumSize(UIScale.scale(new Dimension(900, 560)));
        workspace.addListener(this::refresh);
    }

    /** Shows the window, once the features are installed. */
    public void open() {
        lastGroups.forEach(Runnable::run);
        KeyRouter router = KeyRouter.install(frame, this::keyCommands);
        onClose(router::uninstall);
        onClose(statusBar::cancelAll);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                frame.removeWindowListener(this);
                leaveMode();
                closeListeners.forEach(Runnable::run);
            }
        });
        WindowBounds.track(frame, settings);
        refresh();
        frame.setVisible(true);
    }

    private List<Command> keyCommands() {
        List<Command> all = new ArrayList<>(modeCommands);
        all.addAll(commands());
        return all;
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public DataFolder folder() {
        return folder;
    }

    @Override
    public StudyBoard board() {
        return board;
    }

    @Override
    public JFrame window() {
        return frame;
    }

    @Override
    public void addCommands(Menu menu, Command... group) {
        menus.addGroup(menu, List.of(group));
    }

    @Override
    public void addLastCommands(Menu menu, Command... group) {
        lastGroups.add(() -> addCommands(menu, group));
    }

    @Override
    public void addSubmenu(Menu menu, String title, Command... group) {
        menus.addSubmenu(menu, title, List.of(group));
    }

    @Override
    public void addSubmenu(Menu menu, String title, Supplier<List<Command>> commands) {
        menus.addChangingSubmenu(menu, title, commands);
    }

    @Override
    public void addTool(Command command) {
        topBar.addTool(command);
    }

    @Override
    public List<Command> commands() {
        return menus.commands();
    }

    @Override
    public void addPanel(Slot slot, JComponent panel) {
        if (slot == Slot.WELCOME) {
            welcome.add(panel);
        } else {
            studyLayout.add(slot, panel);
        }
    }

    @Override
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    @Override
    public void refresh() {
        List.copyOf(changeListeners).forEach(MainWindow::isolated);
        boolean studyShows = showsStudy();
        commands().forEach(command -> isolated(() -> command.refresh(studyShows)));
        modeCommands.forEach(command -> isolated(() -> command.refresh(true)));
        topBar.refresh(mode);
        frame.setTitle(workspace
                .current()
                .map(study -> (study.isModified() ? "• " : "") + study.name() + " – Etude")
                .orElse("Etude"));
        if (mode != null) {
            show("mode", modeView);
        } else if (studyShows) {
            show("study", studyLayout.home());
        } else {
            show("welcome", welcome);
        }
    }

    /** Reports a fault in one feature and goes on, so that the others, and Save above all, still work. */
    private static void isolated(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException fault) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
        }
    }

    private void show(String name, JComponent focusArea) {
        if (!card.equals(name)) {
            card = name;
            cards.show(centre, name);
            KeyRouter.focusFirstIn(focusArea);
        }
    }

    @Override
    public void enterMode(Mode next) {
        if (!next.equals(mode) && tryLeaveMode()) {
            mode = next;
            modeCommands = new ArrayList<>(next.commands());
            modeCommands.add(back);
            modeCommands.forEach(command -> command.attach(this::refresh));
            modeView.add(next.view());
            refresh();
        }
    }

    @Override
    public void leaveMode() {
        Mode old = mode;
        if (old != null) {
            mode = null;
            modeCommands = List.of();
            modeView.removeAll();
            old.left();
            refresh();
        }
    }

    @Override
    public boolean tryLeaveMode() {
        if (mode != null && mode.mayLeave()) {
            leaveMode();
        }
        return mode == null;
    }

    @Override
    public Optional<Mode> mode() {
        return Optional.ofNullable(mode);
    }

    @Override
    public void say(String message) {
        statusBar.say(message, false);
    }

    @Override
    public void warn(String message) {
        statusBar.say(message, true);
    }

    @Override
    public <T> Task.Handle run(String title, Task<T> task, Consumer<T> done) {
        RunningTask<T> running = new RunningTask<>(title, this, task, done);
        statusBar.watch(running);
        running.start();
        return running;
    }

    @Override
    public void onClose(Runnable listener) {
        closeListeners.add(listener);
    }
}
