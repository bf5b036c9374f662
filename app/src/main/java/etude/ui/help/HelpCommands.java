package etude.ui.help;

import etude.game.Game;
import etude.game.Games;
import etude.text.Messages;
import etude.text.Version;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.widget.AppIcon;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.DataFolder;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Help menu. */
public final class HelpCommands {
    public final Command manual;
    public final Command rules;
    public final Command keys;
    public final Command about;

    private final JFrame frame;
    private final Modes modes;
    private final VisibleStudy visible;
    private final Tasks.Lane reading;
    private @Nullable HelpDialog dialog;

    /** @param ofBoard serves in a study unless a page beside the board has a topic */
    public HelpCommands(
            JFrame frame,
            Modes modes,
            VisibleStudy visible,
            Supplier<HelpTopic> ofBoard,
            Tasks tasks,
            Games games,
            DataFolder folder) {
        this.frame = frame;
        this.modes = modes;
        this.visible = visible;
        reading = tasks.lane();
        manual = new Command("help.manual", Messages.get("help.manual"), () -> open(onScreen(ofBoard))).key("F1");
        rules = new Command("help.rules", Messages.get("help.rules"), () -> open(HelpTopic.RULES));
        keys = new Command("help.keys", Messages.get("help.keys"), () -> open(HelpTopic.KEYS)).key("typed ?");
        about = new Command("help.about", Messages.get("help.about"), () -> about(games, folder));
    }

    private HelpTopic onScreen(Supplier<HelpTopic> ofBoard) {
        if (visible.isShown()) {
            return HelpTopic.shownIn(frame).orElseGet(ofBoard);
        }
        return modes.current().map(Mode::helpTopic).orElse(HelpTopic.FIRST_STEPS);
    }

    public void open(HelpTopic topic) {
        Address address = Address.of(topic.address());
        if (dialog != null && dialog.isDisplayable()) {
            dialog.open(address);
        } else {
            reading.run(Messages.get("help.opening"), monitor -> Manual.read(), pages -> {
                dialog = new HelpDialog(frame, pages, address);
                dialog.open(address);
            });
        }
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
