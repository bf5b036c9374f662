package etude.ui.files;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Games;
import etude.text.Messages;
import etude.ui.board.BoardIcons;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.command.Keys;
import etude.ui.command.Menu;
import etude.ui.host.SceneFactory;
import etude.ui.widget.AppIcon;
import etude.ui.widget.UiStyles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.FocusManager;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** What shows while no study is open: a card for each game, one on today's practice, and the ways to one's own files. */
public final class WelcomePage extends JPanel {
    private static final int RECENT_SHOWN = 4;
    private static final int THUMBNAIL = 220;

    private final FileCommands files;
    private final JPanel recentRow = new JPanel(new MigLayout("insets 0, gap 2, alignx center"));

    /** The ways to practise that the page offers. */
    public record PracticeLinks(
            Function<Game, Command> play,
            Function<Game, Optional<Command>> course,
            Command puzzles,
            Command myReport,
            JComponent today) {}

    public WelcomePage(
            Games games,
            SceneFactory looks,
            FileCommands files,
            Command paste,
            Command library,
            PracticeLinks practice) {
        super(new MigLayout("insets 8, align center center, flowy, gap 0", "[center]"));
        this.files = files;
        setName("welcome");
        recentRow.setName("welcome.recent");
        registerKeyboardAction(
                event -> clickFocused(), KeyStroke.getKeyStroke("ENTER"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        build(games, looks, paste, library, practice);
        addHierarchyListener(event -> {
            if (isShowing()) {
                listRecent();
            }
        });
    }

    private void build(Games games, SceneFactory looks, Command pasting, Command library, PracticeLinks practice) {
        JLabel title = UiStyles.styled(new JLabel("Etude", new AppIcon(44), SwingConstants.LEADING), "h00");
        title.setIconTextGap(UIScale.scale(14));
        title.setName("welcome.title");
        add(title);
        add(
                UiStyles.styled(
                        new JLabel(Messages.get(
                                "files.welcome.subtitle",
                                Messages.list(
                                        games.all().stream().map(Game::name).toList()))),
                        "muted large"),
                "gaptop 4");
        JPanel cards = new JPanel(new MigLayout("insets 0, gap 14, hidemode 3", "[fill]"));
        cards.add(practice.today, "growy, w 236:290:290");
        files.byGame().forEach(game -> cards.add(card(game, looks, practice), "growy, sgx game"));
        add(cards, "gaptop 22, wmin 0");
        JPanel others = new JPanel(new MigLayout("insets 0, gap 10", "[grow, fill, sg]"));
        others.add(button(files.open, Messages.get("files.welcome.open")), "h 34!");
        others.add(button(library, library.shortTitle()), "h 34!");
        others.add(button(practice.puzzles, Messages.get("files.welcome.puzzles")), "h 34!");
        others.add(button(practice.myReport, practice.myReport.shortTitle()), "h 34!");
        add(others, "gaptop 20, growx");
        String paste = Keys.describe(pasting.keys().get(0));
        add(UiStyles.styled(new JLabel(Messages.get("files.welcome.dropHint", paste)), UiStyles.MUTED), "gaptop 10");
        add(recentRow, "gaptop 10, wmin 0");
    }

    private void clickFocused() {
        if (FocusManager.getCurrentManager().getFocusOwner() instanceof AbstractButton button) {
            button.doClick();
        }
    }

    private JPanel card(FileCommands.GameCommands commands, SceneFactory looks, PracticeLinks practice) {
        Game game = commands.game();
        JPanel card = UiStyles.styled(
                new JPanel(new MigLayout("insets 16 14 10 14, flowy, gap 8 0, fillx", "[center]")), UiStyles.CARD);

        card.add(BoardIcons.shrinking(Scene.of(looks.painter(game), game.start()), THUMBNAIL / 2, THUMBNAIL));
        String title = Messages.get("files.welcome.newStudy", game.name());
        AbstractButton create = commands.studies().size() == 1
                ? button(commands.studies().get(0), title)
                : Buttons.withMenu(
                        Buttons.of(new Command("welcome.file.new." + game.id(), title + "…", () -> {})),
                        new Menu(title).group(commands.studies()));
        card.add(UiStyles.styled(create, UiStyles.PRIMARY), "split 2, flowx, growx, h 34!, gaptop 12");
        card.add(Buttons.of(practice.play.apply(game)), "growx, h 34!, gaptop 12");
        card.add(links(practice.course.apply(game).stream().toList()), "gaptop 6");
        Optional<Command> openings = commands.openings()
                .map(command -> command.retitled("welcome." + command.id(), Messages.get("opening.welcomeLink")));
        card.add(links(
                Stream.of(commands.sample(), openings).flatMap(Optional::stream).toList()));
        return card;
    }

    private static JPanel links(List<Command> commands) {
        JPanel links = new JPanel(new MigLayout("insets 0, gap 0"));
        links.setOpaque(false);
        commands.forEach(command -> links.add(UiStyles.styled(Buttons.flat(command), "link")));
        return links;
    }

    private static AbstractButton button(Command command, String text) {
        return Buttons.of(command.retitled("welcome." + command.id(), text));
    }

    private void listRecent() {
        recentRow.removeAll();
        List<Command> recent = files.recent();
        if (!recent.isEmpty()) {
            recentRow.add(
                    UiStyles.styled(new JLabel(Messages.get("files.welcome.recent")), UiStyles.MUTED), "gapright 6");
        }
        recent.stream()
                .limit(RECENT_SHOWN)
                .forEach(file -> recentRow.add(UiStyles.styled(Buttons.flat(file), "link"), "wmin 0, wmax 200"));
        recentRow.revalidate();
    }
}
