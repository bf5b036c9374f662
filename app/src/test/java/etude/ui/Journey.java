package etude.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.core.matcher.JButtonMatcher.withText;

import etude.TestGames;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Position;
import etude.module.GameModules;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Study;
import etude.ui.activity.Mode;
import etude.ui.activity.Tasks;
import etude.ui.board.BoardView;
import etude.ui.command.Command;
import etude.ui.command.Keys;
import etude.workspace.DataFolder;
import etude.workspace.OpenStudy;
import etude.workspace.Profile;
import etude.workspace.Workspace;
import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.desktop.QuitHandler;
import java.awt.event.InputEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.MenuElement;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.ComponentFoundCondition;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JComboBoxFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * The base of tests that use the whole window as a user would. Each starts at the welcome screen with an empty data folder,
 * and fails if Swing is touched off the event thread or any thread throws.
 */
public abstract class Journey {
    private static final long PATIENCE_MILLIS = 40_000;

    @TempDir
    protected Path home;

    protected Robot robot;
    protected FrameFixture window;

    private Application application;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler formerHandler;

    @BeforeEach
    protected final void openWindow() {
        FailOnThreadViolationRepaintManager.install();
        formerHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        launch();
    }

    @AfterEach
    protected final void closeWindow() {
        List<String> nameless = new ArrayList<>();
        try {
            act(() -> Stream.of(Window.getWindows()).forEach(shown -> findNameless(shown, nameless)));
            dispose();
        } finally {
            robot.cleanUp();
            RepaintManager.setCurrentManager(null);
            Thread.setDefaultUncaughtExceptionHandler(formerHandler);
        }
        if (!uncaught.isEmpty()) {
            throw new AssertionError("a thread threw", uncaught.get(0));
        }
        assertThat(nameless).as("controls that a screen reader cannot name").isEmpty();
    }

    /** Every journey ends on another screen, so between them they see nearly all controls. */
    private static void findNameless(Component part, List<String> found) {
        if (!part.isShowing()) {
            return;
        }
        boolean control = part instanceof AbstractButton
                || part instanceof JComboBox<?>
                || part instanceof JList<?>
                || part instanceof JTable
                || part instanceof JSpinner
                || part instanceof JSlider
                || (part instanceof JTextComponent text && text.isEditable());
        if (control
                && part.isFocusable()
                && Objects.toString(part.getAccessibleContext().getAccessibleName(), "")
                        .isBlank()) {
            found.add(part.getClass().getSimpleName() + " " + part.getName());
        } else if (!control && part instanceof Container group && !(part instanceof JFileChooser)) {
            Stream.of(group.getComponents()).forEach(child -> findNameless(child, found));
        }
    }

    /** Ends the program without asking anything, and starts it again on the same data folder. */
    protected final void restart(Path... files) {
        dispose();
        launch(files);
    }

    private void launch(Path... files) {
        Profile profile = Profile.load(folder());
        application = ask(() -> {
            Appearance.applyTheme(profile.settings());
            return new Application(modules(), profile, () -> {});
        });
        act(() -> application.start(List.of(files)));
        window = new FrameFixture(robot, frame());
        waitUntil("the window has the focus", () -> {
            frame().requestFocus();
            return frame().isFocused();
        });
        act(() -> frame().getMostRecentFocusOwner().requestFocusInWindow());
    }

    private void dispose() {
        act(application::close);
    }

    protected GameModules modules() {
        return TestGames.MODULES;
    }

    protected final DataFolder folder() {
        return DataFolder.at(home.resolve("etude"));
    }

    // These are to be used inside ask and act.

    protected final JFrame frame() {
        return application.frame;
    }

    protected final Workspace workspace() {
        return application.workspace;
    }

    protected final Optional<Mode> mode() {
        return application.modes.current();
    }

    protected final boolean showsStudy() {
        return application.visible.isShown();
    }

    protected final void leaveMode() {
        application.modes.leave();
    }

    protected final Tasks tasks() {
        return application.tasks;
    }

    protected final void onStudyChange(Runnable listener) {
        application.visible.onChange(study -> listener.run());
    }

    protected final Scene studyScene() {
        return application.board.scene();
    }

    protected final QuitHandler quitHandler() {
        return application.closer;
    }

    /** Every command that is in a menu. */
    protected final List<Command> commands() {
        return application.commands.inMenus();
    }

    protected final Command command(String id) {
        return commands().stream()
                .filter(command -> command.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Reads something on the event thread. */
    protected static <T> T ask(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    /** Does something on the event thread. */
    protected static void act(Runnable action) {
        GuiActionRunner.execute(action::run);
    }

    /** Waits for a condition, which is asked on the event thread. */
    protected final void waitUntil(String description, Callable<Boolean> condition) {
        Pause.pause(
                new Condition(description) {
                    @Override
                    public boolean test() {
                        return !uncaught.isEmpty() || ask(condition);
                    }
                },
                PATIENCE_MILLIS);
    }

    /** Reads the study in front. */
    protected final <T> T study(Function<OpenStudy, T> query) {
        return ask(() -> query.apply(workspace().study()));
    }

    /** Opens an untitled study at the start of these main-line moves. */
    protected final void openStudy(Position start, String... moves) {
        MovePath line = MovePath.ROOT;
        for (String move : moves) {
            line = line.then(start.playAll(line.moves()).parseMove(move));
        }
        Chapter chapter = Chapter.of("Chapter 1", start).withRoot(Node.EMPTY.withLine(line));
        act(() -> workspace().open(Study.of("", List.of(chapter))));
        robot.waitForIdle();
    }

    /** Chooses a command's menu item. It does not wait for a dialog that the command opens. */
    protected final void menu(String id) {
        waitUntil(id + " is enabled", () -> command(id).isEnabled());
        act(() -> unfold(((JFrame) window.target()).getJMenuBar()));
        JMenuItem item = robot.finder().findByName(window.target(), "menu." + id, JMenuItem.class, false);
        SwingUtilities.invokeLater(() -> item.doClick(0));
        robot.waitForIdle();
    }

    /** Runs a command that has no menu item. */
    protected final void run(String id) {
        waitUntil(id + " is enabled", () -> command(id).isEnabled());
        act(() -> command(id).run());
    }

    /** Opens the Export dialog, and clicks these of its controls. */
    protected final void openExport(String... controls) {
        menu("file.export");
        for (String name : controls) {
            AbstractButton control = find("export." + name, AbstractButton.class);
            act(() -> control.doClick(0));
        }
    }

    /** Saves what the open Export dialog shows, and opens no browser. */
    protected final Path saveExport(String name) {
        Path file = home.resolve(name);
        AbstractButton save = find("export.save", AbstractButton.class);
        AbstractButton browse =
                robot.finder().findByName(save.getRootPane(), "export.browse", AbstractButton.class, false);
        act(() -> browse.setSelected(false));
        waitUntil("there is something to save", save::isEnabled);
        SwingUtilities.invokeLater(() -> save.doClick(0));
        chooseFile(file);
        waitUntil(name + " is written", () -> Files.exists(file));
        return file;
    }

    /** A menu makes its items when it is first chosen. */
    private static void unfold(MenuElement element) {
        if (element instanceof JMenu menu) {
            menu.setSelected(true);
            menu.setSelected(false);
        }
        Stream.of(element.getSubElements()).forEach(Journey::unfold);
    }

    /** Presses a key, in the words of {@link Keys#parse}. */
    protected final void press(String key) {
        KeyStroke stroke = Keys.parse(key);
        robot.pressAndReleaseKey(stroke.getKeyCode(), stroke.getModifiers() & ~(InputEvent.SHIFT_DOWN_MASK - 1));
        robot.waitForIdle();
    }

    /** Clicks the showing component of this name, once there is one. */
    protected final void click(String name) {
        robot.click(find(name, Component.class));
    }

    /** Not by a click in the popup, which on a busy machine can arrive before the popup does. */
    protected final void choose(String comboBox, String item) {
        JComboBoxFixture fixture = window.comboBox(comboBox).requireEnabled();
        int index = List.of(fixture.contents()).indexOf(item);
        assertThat(index).as("the place of %s in %s", item, comboBox).isNotNegative();
        act(() -> fixture.target().setSelectedIndex(index));
    }

    /** The showing component of this name, once there is one. */
    protected final <C extends Component> C find(String name, Class<C> type) {
        ComponentFoundCondition found =
                new ComponentFoundCondition(name, robot.finder(), new NameMatcher(name, type, true));
        Pause.pause(found, PATIENCE_MILLIS);
        return type.cast(found.found());
    }

    /** Clicks cells, such as "a1" and "c3", on the board that shows. */
    protected final void clickCells(String... cells) {
        BoardView board = find("board", BoardView.class);
        for (String cell : cells) {
            robot.click(board, ask(() -> board.pointOf(Cell.of(cell))), MouseButton.LEFT_BUTTON, 1);
        }
    }

    protected final void resize(int width, int height) {
        act(() -> {
            frame().setSize(width, height);
            frame().validate();
        });
        robot.waitForIdle();
    }

    /** Fails if any of these components is cut off, or has no room at all. */
    protected final void assertShowsWhole(String... names) {
        for (String name : names) {
            JComponent part = find(name, JComponent.class);
            assertThat(ask(part::getVisibleRect))
                    .as(name)
                    .isEqualTo(ask(() -> new Rectangle(part.getSize())))
                    .matches(seen -> !seen.isEmpty());
        }
    }

    /** Waits for a message or a question. */
    protected final JOptionPaneFixture dialog() {
        return JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE_MILLIS).using(robot);
    }

    /** Waits for a dialog, clicks one of its buttons, and gives its message, if it has one. */
    protected final String answer(String button) {
        JOptionPaneFixture dialog = dialog();
        String message =
                robot.finder().findAll(dialog.target(), part -> "dialog.message".equals(part.getName())).stream()
                        .map(part -> ask(((JTextComponent) part)::getText))
                        .collect(Collectors.joining());
        dialog.button(withText(button)).click();
        return message;
    }

    /** Waits for a file chooser, and picks a file in it. */
    protected final void chooseFile(Path file) {
        JFileChooserFixture chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE_MILLIS)
                .using(robot);
        act(() -> chooser.target().setSelectedFile(file.toFile()));
        SwingUtilities.invokeLater(chooser.target()::approveSelection);
        robot.waitForIdle();
    }
}
