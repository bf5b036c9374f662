package etude.ui.command;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** Groups of entries, parted by separators. It serves as a menu of the bar, a submenu or a popup. */
public final class Menu implements MenuEntry {
    private final String title;
    private final List<List<? extends MenuEntry>> groups = new ArrayList<>();
    private final List<MenuEntry> unlisted = new ArrayList<>();

    public Menu(String title) {
        this.title = title;
    }

    public Menu group(MenuEntry... entries) {
        return group(List.of(entries));
    }

    public Menu group(List<? extends MenuEntry> entries) {
        if (!entries.isEmpty()) {
            groups.add(entries);
        }
        return this;
    }

    /** Adds commands that get no item. Their keys work, and Find a Command offers them. */
    public Menu unlisted(MenuEntry... entries) {
        return unlisted(List.of(entries));
    }

    public Menu unlisted(List<? extends MenuEntry> entries) {
        unlisted.addAll(entries);
        return this;
    }

    /** A submenu whose commands, which have no keys, are asked for each time that the menu above it opens. */
    public static MenuEntry changing(String title, Supplier<List<Command>> source) {
        return new MenuEntry() {
            @Override
            public JMenuItem menuItem() {
                JMenu view = new JMenu(title);
                view.addHierarchyListener(event -> {
                    if (view.isShowing()) {
                        view.removeAll();
                        source.get().forEach(command -> view.add(command.menuItem()));
                        view.setEnabled(view.getItemCount() > 0);
                    }
                });
                return view;
            }

            @Override
            public Stream<Command> commands() {
                return Stream.empty();
            }

            @Override
            public Stream<CommandListing> listings(String path) {
                return new Menu(title).group(source.get()).listings(path);
            }
        };
    }

    @Override
    public JMenu menuItem() {
        JMenu view = new JMenu(title);
        // Making every item at once would hold up the window's start.
        view.addItemListener(event -> {
            if (view.getItemCount() == 0) {
                fill(view.getPopupMenu());
            }
        });
        return view;
    }

    public void popUp(Component over, int x, int y) {
        fill(new JPopupMenu()).show(over, x, y);
    }

    private JPopupMenu fill(JPopupMenu view) {
        for (List<? extends MenuEntry> group : groups) {
            if (view.getComponentCount() > 0) {
                view.addSeparator();
            }
            group.forEach(entry -> view.add(entry.menuItem()));
        }
        return view;
    }

    private Stream<MenuEntry> entries() {
        return Stream.concat(groups.stream().flatMap(List::stream), unlisted.stream());
    }

    @Override
    public Stream<Command> commands() {
        return entries().flatMap(MenuEntry::commands);
    }

    @Override
    public Stream<CommandListing> listings(String path) {
        String own = path.isEmpty() ? title : path + " › " + title;
        return entries().flatMap(entry -> entry.listings(own));
    }
}
