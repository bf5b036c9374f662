package etude.ui.help;

import etude.ui.shell.Command;
import etude.ui.shell.Feature;
import etude.ui.shell.MacMenu;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.widget.AppIcon;
import etude.ui.widget.Plain;
import etude.ui.widget.Theme;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The Help menu. */
public final class HelpFeature implements Feature {
    @Override
    public void install(Shell shell) {
        shell.addCommands(
                Menu.HELP,
                new Command("help.rules", "Rules", () -> show(shell, "rules", "Rules"))
                        .key("F1")
                        .anywhere(),
                new Command("help.keys", "Keys", () -> show(shell, "keys", "Keys"))
                        .key("typed ?")
                        .anywhere());
        Command about = new Command("help.about", "About Etude", () -> about(shell)).anywhere();
        shell.addLastCommands(Menu.HELP, about);
        MacMenu.desktop().ifPresent(desktop -> desktop.setAboutHandler(event -> about.run()));
    }

    private static void show(Shell shell, String page, String title) {
        shell.run(
                "Opening the manual",
                monitor -> Manual.html(page),
                html -> HelpDialog.show(shell.window(), title, html));
    }

    private static void about(Shell shell) {
        String version = HelpFeature.class.getPackage().getImplementationVersion();
        JPanel text = new JPanel(new MigLayout("insets 0 8 0 8, flowy"));
        text.add(Theme.styled(new JLabel(version == null ? "Etude" : "Etude " + version), "h2"));
        text.add(new JLabel("Studies and puzzles for Ataxx and TZAAR."));
        text.add(new JLabel("TZAAR is a game by Kris Burm, and part of his Project GIPF."), "gaptop 10");
        text.add(new JLabel("Etude is not affiliated with the makers of either game."));
        text.add(Theme.styled(Plain.label("Your data: " + shell.folder().data()), Theme.MUTED), "gaptop 10");
        JOptionPane.showMessageDialog(shell.window(), text, "About Etude", JOptionPane.PLAIN_MESSAGE, new AppIcon(64));
    }
}
