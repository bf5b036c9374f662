package etude.ui.command;

import com.formdev.flatlaf.util.SystemInfo;
import etude.text.Messages;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.swing.KeyStroke;

/** Parses keys, and describes them for the user. */
public final class Keys {
    private static final int SHORTCUT_MODIFIERS =
            InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK | InputEvent.ALT_DOWN_MASK;
    private static final Map<Integer, String> NAMES =
            Map.of(KeyEvent.VK_ESCAPE, "Esc", KeyEvent.VK_BACK_SPACE, "Backspace");

    private Keys() {}

    /**
     * Reads what {@link KeyStroke#getKeyStroke(String)} does, such as {@code F}, {@code shift LEFT} or {@code typed ?}.
     * {@code menu S} is Command+S on macOS and Ctrl+S elsewhere.
     */
    public static KeyStroke parse(String words) {
        return Objects.requireNonNull(
                KeyStroke.getKeyStroke(words.replace("menu ", SystemInfo.isMacOS ? "meta " : "ctrl ")), words);
    }

    /** For example "Ctrl+Shift+S". */
    public static String describe(KeyStroke key) {
        if (key.getKeyCode() == KeyEvent.VK_UNDEFINED) {
            return String.valueOf(key.getKeyChar());
        }
        int held = key.getModifiers();
        return ((held & InputEvent.META_DOWN_MASK) != 0 ? "Command+" : "")
                + ((held & InputEvent.CTRL_DOWN_MASK) != 0 ? Messages.get("common.key.control") + "+" : "")
                + ((held & InputEvent.ALT_DOWN_MASK) != 0 ? "Alt+" : "")
                + ((held & InputEvent.SHIFT_DOWN_MASK) != 0 ? Messages.get("common.key.shift") + "+" : "")
                + name(key);
    }

    /** {@link KeyEvent#getKeyText} would vary with the platform and the language. */
    private static String name(KeyStroke key) {
        StringBuilder name = new StringBuilder();
        String constant = key.toString().substring(key.toString().lastIndexOf(' ') + 1);
        for (String word : constant.split("_", -1)) {
            name.append(' ').append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return NAMES.getOrDefault(key.getKeyCode(), name.substring(1));
    }

    /** Whether the key, in a text field, would type or edit. */
    public static boolean isTyping(KeyStroke key) {
        int code = key.getKeyCode();
        boolean function = code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12;
        return (key.getModifiers() & SHORTCUT_MODIFIERS) == 0 && !function;
    }

    /** The screen menu bar of macOS would take a plain key away from text fields. */
    static boolean mayShowInMenu(KeyStroke key) {
        return !SystemInfo.isMacOS || !isTyping(key);
    }
}
