package etude.ui.frame;

import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Menu;
import java.awt.event.ItemEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;

/** The menu bar, and the commands in it. */
final class Menus {
    private final List<Command> commands = new ArrayList<>();
    private final Map<Menu, JMenu> menus = new EnumMap<>(Menu.class);
    private final Runnable refresher;
    private final JMenuBar bar = new JMenuBar() {
        /** Menus only show the commands' keys: {@link KeyRouter} decides when they apply. */
        @Override
        protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
            return commands.stream().noneMatch(command -> command.keys().contains(key))
                    && super.processKeyBinding(key, event, condition, pressed);
        }
    };

    Menus(Runnable refresher) {
        this.refresher = refresher;
        for (Menu menu : Menu.values()) {
            JMenu view = new JMenu(menu.title());
            view.setMnemonic(menu.mnemonic());
            menus.put(menu, bar.add(view));
        }
    }

    JMenuBar bar() {
        return bar;
    }

    List<Command> commands() {
        return Collections.unmodifiableList(commands);
    }

    void addGroup(Menu menu, List<Command> group) {
        JMenu view = view(menu);
        if (view.getItemCount() > 0) {
            view.addSeparator();
        }
        register(view, group);
    }

    void addSubmenu(Menu menu, String title, List<Command> group) {
        JMenu submenu = new JMenu(title);
        register(submenu, group);
        view(menu).add(submenu);
    }

    void addChangingSubmenu(Menu menu, String title, Supplier<List<Command>> source) {
        JMenu submenu = new JMenu(title);
        view(menu).add(submenu);
        view(menu).addItemListener(event -> {
            if (event.getStateChange() == ItemEvent.SELECTED) {
                submenu.removeAll();
                source.get().forEach(command -> submenu.add(Buttons.menuItem(command)));
                submenu.setEnabled(submenu.getItemCount() > 0);
            }
        });
    }

    private void register(JMenu view, List<Command> group) {
        for (Command command : group) {
            command.attach(refresher);
            commands.add(command);
            view.add(Buttons.menuItem(command));
        }
    }

    private JMenu view(Menu menu) {
        return Objects.requireNonNull(menus.get(menu));
    }
}
