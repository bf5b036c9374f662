package etude.ui.frame;

import etude.text.Messages;
import etude.ui.command.Menu;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** The menus of the bar, which have their titles before they have their commands. */
public final class MainMenus {
    public final Menu file = new Menu(Messages.get("menu.file"));
    public final Menu edit = new Menu(Messages.get("menu.edit"));
    public final Menu study = new Menu(Messages.get("menu.study"));
    public final Menu analysis = new Menu(Messages.get("menu.analysis"));
    public final Menu practice = new Menu(Messages.get("menu.practice"));
    public final Menu view = new Menu(Messages.get("menu.view"));
    public final Menu help = new Menu(Messages.get("menu.help"));

    List<Menu> all() {
        return List.of(file, edit, study, analysis, practice, view, help);
    }

    JMenuBar addTo(JMenuBar bar) {
        Set<Integer> taken = new HashSet<>();
        for (Menu menu : all()) {
            JMenu view = bar.add(menu.menuItem());
            view.getText()
                    .chars()
                    // An accented letter's code is no key's.
                    .filter(letter -> letter <= 'z')
                    .filter(letter -> taken.add(Character.toUpperCase(letter)))
                    .findFirst()
                    .ifPresent(letter -> view.setMnemonic((char) letter));
        }
        return bar;
    }
}
