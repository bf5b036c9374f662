package etude.ui.files;

import com.formdev.flatlaf.util.UIScale;
import etude.Bundled;
import etude.game.Game;
import etude.ui.board.BoardIcons;
import etude.ui.board.Scene;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Keys;
import etude.ui.shell.Shell;
import etude.ui.widget.AppIcon;
import etude.ui.widget.Theme;
import etude.workspace.Start;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** What shows while no study is open: a card for each game, and the ways to one's own files. */
final class Welcome extends JPanel {
    private static final int RECENT_SHOWN = 4;
    private static final int THUMBNAIL = 220;

    private final Shell shell;
    private final Supplier<List<Command>> recent;
    private final JPanel recentRow = new JPanel(new MigLayout("insets 0, gap 2, alignx center"));

    Welcome(Shell shell, Supplier<List<Command>> recent) {
        super(new MigLayout("insets 8, align center center, flowy, gap 0", "[center]"));
        this.shell = shell;
        this.recent = recent;
        setName("welcome");
        registerKeyboardAction(
                event -> clickFocused(), KeyStroke.getKeyStroke("ENTER"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        shell.onChange(() -> {
            if (getComponentCount() == 0 && shell.workspace().current().isEmpty()) {
                build();
            }
        });
        addHierarchyListener(event -> {
            if (isShowing()) {
                listRecent();
            }
        });
    }

    /** Runs at the first refresh, when every feature has added its commands. */
    private void build() {
        JLabel title = Theme.styled(new JLabel("Etude", new AppIcon(44), SwingConstants.LEADING), "h00");
        title.setIconTextGap(UIScale.scale(14));
        add(title);
        add(Theme.styled(new JLabel("Studies and puzzles for Ataxx and TZAAR"), "muted large"), "gaptop 4");
        JPanel games = new JPanel(new MigLayout("insets 0, gap 20", "[fill, sg]"));
        Bundled.GAMES.all().forEach(game -> games.add(card(game), "growy"));
        add(games, "gaptop 22");
        JPanel others = new JPanel(new MigLayout("insets 0, gap 10", "[fill, sg]"));
        others.add(button("file.open", "Open a Study or a Record…"), "h 34!");
        others.add(button("puzzles.browse", "Solve Puzzles"), "h 34!");
        add(others, "gaptop 20");
        String paste = Keys.describe(shell.command("edit.paste").keys().get(0));
        add(
                Theme.styled(
                        new JLabel("Or drop a file here, or paste a game or a position with " + paste), Theme.MUTED),
                "gaptop 10");
        add(recentRow, "gaptop 10, wmin 0");
    }

    private void clickFocused() {
        if (shell.window().getFocusOwner() instanceof AbstractButton button) {
            button.doClick();
        }
    }

    private JPanel card(Game game) {
        JPanel card = Theme.styled(
                new JPanel(new MigLayout("insets 16 24 12 24, flowy, gap 8, fillx", "[center]")), Theme.CARD);
        List<Start> starts =
                Start.ALL.stream().filter(start -> start.game().equals(game)).toList();
        card.add(new JLabel(BoardIcons.thumbnail(Scene.of(game.start()), THUMBNAIL)));
        String title = "New " + game.name() + " Study";
        AbstractButton create = starts.size() == 1
                ? button("file.new." + starts.get(0).id(), title)
                : Buttons.withMenu(
                        Buttons.of(new Command("welcome.file.new." + game.id(), title + "…", () -> {})),
                        shell,
                        starts.stream().map(start -> "file.new." + start.id()).toArray(String[]::new));
        card.add(Theme.styled(create, Theme.PRIMARY), "growx, h 34!, gaptop 6");
        card.add(link("file.sample." + game.id() + "-rules", "Learn the Rules"), "split 2, flowx");
        card.add(link("file.sample." + game.id() + "-sample", "Sample Game"));
        return card;
    }

    private AbstractButton button(String id, String text) {
        return Buttons.of(
                new Command("welcome." + id, text, () -> shell.command(id).run()));
    }

    private AbstractButton link(String id, String text) {
        AbstractButton link = Buttons.flat(shell.command(id));
        link.setText(text);
        return Theme.styled(link, "link");
    }

    private void listRecent() {
        recentRow.removeAll();
        List<Command> files = recent.get();
        if (!files.isEmpty()) {
            recentRow.add(Theme.styled(new JLabel("Recent"), Theme.MUTED), "gapright 6");
        }
        files.stream()
                .limit(RECENT_SHOWN)
                .forEach(file -> recentRow.add(Theme.styled(Buttons.flat(file), "link"), "wmin 0, wmax 200"));
        recentRow.revalidate();
    }
}
