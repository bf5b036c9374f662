package etude.ui.frame;

import etude.ui.command.Command;
import etude.ui.command.Keys;
import etude.ui.widget.Focus;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/**
 * Gives a key to the focused control if that has a use for it, and otherwise to a command. Left to itself, Swing would let
 * scroll and split panes swallow the arrow keys, and run one-letter commands while the user types.
 */
final class KeyRouter implements KeyEventDispatcher {
    private static final Set<Integer> NO_TYPING =
            Set.of(KeyEvent.VK_ESCAPE, KeyEvent.VK_PAGE_UP, KeyEvent.VK_PAGE_DOWN);

    private final JFrame frame;
    private final Supplier<List<Command>> commands;
    private boolean pressTaken;

    private KeyRouter(JFrame frame, Supplier<List<Command>> commands) {
        this.frame = frame;
        this.commands = commands;
    }

    static KeyRouter install(JFrame frame, Supplier<List<Command>> commands) {
        KeyRouter router = new KeyRouter(frame, commands);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(router);
        return router;
    }

    void uninstall() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(this);
    }

    /** Gives the focus to the area's first control, unless that is one that would take the commands' keys. */
    static void focusFirstIn(Container area) {
        Focus.firstIn(area)
                .filter(first -> !(first instanceof JTextComponent))
                .orElse(area)
                .requestFocusInWindow();
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            pressTaken = false;
            Focus.noteKey(frame.getRootPane(), event.getKeyCode());
        } else if (event.getID() == KeyEvent.KEY_TYPED && pressTaken) {
            return true; // Or the letter that opens a text field would be typed into it.
        }
        boolean menuOpen = MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
        if (menuOpen || !frame.equals(SwingUtilities.getRoot(event.getComponent()))) {
            return false;
        }
        KeyStroke key = KeyStroke.getKeyStrokeForEvent(event);
        KeyStroke wanted = event.getID() == KeyEvent.KEY_TYPED ? KeyStroke.getKeyStroke(event.getKeyChar()) : key;
        Optional<Command> command = commands.get().stream()
                .filter(candidate -> candidate.isEnabled() && candidate.keys().contains(wanted))
                .findFirst();
        if (command.isEmpty() || claims(event.getComponent(), wanted)) {
            return false;
        }
        pressTaken = event.getID() == KeyEvent.KEY_PRESSED;
        if (pressTaken) {
            Arrays.stream(event.getComponent().getKeyListeners()).forEach(listener -> listener.keyPressed(event));
        }
        if (!event.isConsumed()) {
            event.consume();
            command.get().run();
        }
        return true;
    }

    private static boolean claims(Component focused, KeyStroke key) {
        if (focused instanceof JTextComponent text && text.isEditable() && Keys.isTyping(key)) {
            return !NO_TYPING.contains(key.getKeyCode()) || binds(text, JComponent.WHEN_FOCUSED, key);
        }
        if (focused instanceof JComboBox<?> || focused instanceof JTable) {
            return binds((JComponent) focused, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, key);
        }
        return focused instanceof JComponent control && binds(control, JComponent.WHEN_FOCUSED, key);
    }

    private static boolean binds(JComponent control, int condition, KeyStroke key) {
        Object name = control.getInputMap(condition).get(key);
        Action action = name == null ? null : control.getActionMap().get(name);
        return action != null && action.accept(control);
    }
}
