package etude.ui.help;

import etude.game.Game;
import etude.game.Games;
import etude.text.Messages;
import etude.text.Version;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.ui.widget.AppIcon;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.DataFolder;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The Help menu. */
public final class HelpCommands {
    public final Command rules;
    public final Command keys;
    public final Command about;

    private final JFrame frame;
    private final Tasks tasks;

    public HelpCommands(JFrame frame, Tasks tasks, Games games, DataFolder folder) {
        this.frame = frame;
        this.tasks = tasks;
        rules = page("rules", Messages.get("help.rules")).key("F1");
        keys = page("keys", Messages.get("help.keys")).key("typed ?");
        about = new Command("help.about", Messages.get("help.about"), () -> about(games, folder));
    }

    private Command page(String name, String title) {
        return new Command(
                "help." + name,
                title,
                () -> tasks.run(
                        Messages.get("help.opening"),
                        monitor -> Manual.html(name),
                        html -> HelpDialog.show(frame, title, html)));
    }

    private void about(Games games, DataFolder folder) {
        JPanel text = new JPanel(new MigLayout("insets 0 8 0 8, flowy"));
        text.add(UiStyles.styled(new JLabel(Version.TITLE), "h2"));
        text.add(new JLabel(Messages.get(
                "help.about.subtitle",
                Messages.list(games.all().stream().map(Game::name).toList()))));
        games.all().forEach(game -> game.credit().ifPresent(credit -> text.add(new JLabel(credit), "gaptop 10")));
        text.add(new JLabel(Messages.get("help.about.disclaimer")));
        text.add(
                UiStyles.styled(PlainText.label(Messages.get("help.about.dataFolder", folder.data())), UiStyles.MUTED),
                "gaptop 10");
        JOptionPane.showMessageDialog(
                frame, text, Messages.get("help.about"), JOptionPane.PLAIN_MESSAGE, new AppIcon(64));
    }
}
