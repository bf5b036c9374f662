package etude.ui.library.explorer;

import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.library.GameCollection;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.GameTally;
import etude.library.Library;
import etude.library.PositionStatistics;
import etude.library.StudyGames;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Node;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.library.ClickList;
import etude.ui.library.GameOpener;
import etude.ui.library.LibraryUpdater;
import etude.ui.library.ListRow;
import etude.ui.library.PlainComboBoxes;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.SideTabs;
import etude.ui.widget.UiStyles;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The moves that were played in the cursor's position, and the games. It asks nothing while it does not show. */
public final class ExplorerPage extends JPanel {
    private static final int GAMES_SHOWN = 50;
    private static final List<String> SOURCES =
            List.of(Messages.get("library.title"), Messages.get("library.explorerStudy"));

    public final Command toggle;

    private record Lookup(GameCollection source, Position position, List<Move> inTree, GameFilter filter) {}

    private record Explored(Lookup lookup, PositionStatistics found) {}

    private final VisibleStudy visible;
    private final LibraryUpdater updater;
    private final GameOpener opener;
    private final Worker worker = new Worker("Explorer", SwingUtilities::invokeLater);
    private final JComboBox<String> source =
            PlainComboBoxes.box("explorer.source", Messages.get("library.explorerSource"));
    private final ExplorerFilter filter = new ExplorerFilter(this::ask);
    private final JTextArea summary = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JLabel legend = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final JLabel gamesTitle = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final AbstractButton add;
    private final PlayedMoveRow moveRow;
    private final ClickList<PositionStatistics.PlayedMove> moves;
    private final ClickList<GameEntry> games = new ClickList<>(
            "explorer.games",
            Messages.get("library.explorerGames"),
            game -> game.title() + ", " + game.details(),
            this::open);
    private StudyGames studyGames = new StudyGames(List.of());
    private @Nullable Lookup asked;
    private @Nullable Explored shown;

    public ExplorerPage(
            VisibleStudy visible,
            LibraryUpdater updater,
            GameOpener opener,
            BoardHost board,
            SceneFactory looks,
            SideTabs side) {
        super(new MigLayout("insets 8 6 6 6, gap 4, fillx, flowy, hidemode 3", "[grow, fill]"));
        this.visible = visible;
        this.updater = updater;
        this.opener = opener;
        UiStyles.styled(this, UiStyles.CARD);
        Runnable reveal = side.addPage(Messages.get("library.explorer"), this);
        toggle = visible.command("library.explorer", Messages.get("library.explorer"), study -> {
                    if (isShowing()) {
                        side.setSelectedIndex(0);
                    } else {
                        reveal.run();
                    }
                })
                .selectedWhen(this::isShowing)
                .key("D");
        moveRow = new PlayedMoveRow(looks);
        moves = new ClickList<>(
                "explorer.moves",
                Messages.get("library.explorerMoves"),
                moveRow::results,
                played -> play(played.move()));
        moves.setCellRenderer(moveRow);
        moves.onPoint(row -> board.preview(row.flatMap(played ->
                        current().map(now -> Line.at(now.found().position()).then(played.move())))
                .orElse(null)));
        games.setCellRenderer(new GameRow());
        PlainComboBoxes.offer(source, SOURCES, SOURCES.get(0));
        source.addActionListener(event -> ask());
        summary.setName("explorer.summary");
        add = Buttons.of(updater.addFiles);
        add.setVisible(false);

        add(source, "split 2, flowx, growx, wmin 0, gapleft 4");
        add(Buttons.flat(filter.toggle), "growx 0");
        add(filter, "wmin 0");
        add(summary, "wmin 0, gap 6 4 2 0");
        add(add, "growx 0, left, gapleft 6");
        add(legend, "wmin 0, gap 6 6 4 0");
        add(Scrolling.bare(moves), "wmin 0, h 0:pref:pref, shrinkprioy 90");
        add(gamesTitle, "wmin 0, gap 6 6 6 0");
        add(Scrolling.bare(games), "wmin 0, h 0:120:, pushy, growy");

        visible.follow(study -> ask());
        updater.onChange(() -> {
            asked = null;
            filter.forgetPlayers();
            ask();
        });
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                asked = null;
                toggle.refresh();
                ask();
            }
        });
    }

    private void ask() {
        if (!isShowing() || !visible.isShown()) {
            worker.cancel();
            asked = null;
            return;
        }
        Position position = visible.get().position();
        studyGames = studyGames.updated(
                source.getSelectedIndex() == 0
                        ? List.of()
                        : visible.get().study().chapters());
        filter.setGame(position.game());
        Lookup lookup = new Lookup(
                source.getSelectedIndex() == 0 ? updater.library : studyGames,
                position,
                visible.get().node().children().stream().map(Node::requireMove).toList(),
                filter.filter());
        filter.offerPlayersOf(lookup.source());
        if (!lookup.equals(asked)) {
            asked = lookup;
            worker.start(monitor -> answer(lookup), this::show, failure -> showNothing(failure.message()));
        }
    }

    private static Explored answer(Lookup lookup) throws IOException {
        PositionStatistics found = lookup.source().explore(lookup.position(), lookup.filter(), GAMES_SHOWN);
        return new Explored(lookup, found.preferring(lookup.inTree()));
    }

    private void show(Explored explored) {
        PositionStatistics found = explored.found();

        if (found.games() == 0) {
            boolean filtered = !explored.lookup().filter().equals(GameFilter.NONE);
            boolean inLibrary = explored.lookup().source() instanceof Library;
            showNothing(
                    filtered
                            ? Messages.get("library.notInFilter")
                            : inLibrary ? Messages.get("library.notInLibrary") : Messages.get("library.notInStudy"));
            add.setVisible(inLibrary
                    && !filtered
                    && visible.isShown()
                    && visible.get().path().isRoot());
            return;
        }
        if (shown == null || !shown.lookup().equals(explored.lookup())) {
            List.of(moves, games).forEach(list -> list.scrollRectToVisible(new Rectangle()));
        }
        shown = explored;
        Game game = found.position().game();
        moveRow.setExploration(found);
        summary.setText(
                found.moves().isEmpty()
                        ? Messages.get("library.explorerEnded", found.games())
                        : GameTally.counted(found.games()));
        legend.setText(Messages.get("library.explorerLegend", game.sideName(Side.FIRST), game.sideName(Side.SECOND)));
        gamesTitle.setText(
                found.games() > GAMES_SHOWN
                        ? Messages.get("library.explorerLatest", GAMES_SHOWN)
                        : Messages.get("library.games"));
        showRows(found.moves(), found.latest());
    }

    private void showNothing(String why) {
        shown = null;
        summary.setText(why);
        showRows(List.of(), List.of());
    }

    private void showRows(List<PositionStatistics.PlayedMove> played, List<GameEntry> reaching) {
        add.setVisible(false);
        legend.setVisible(!played.isEmpty());
        gamesTitle.setVisible(!reaching.isEmpty());
        moves.show(played);
        moves.setVisibleRowCount(Math.min(9, played.size()));
        games.show(reaching);
        revalidate();
        repaint();
    }

    /** What shows, unless the cursor has moved on and the next answer is still to come. */
    private Optional<Explored> current() {
        return Optional.ofNullable(shown).filter(explored -> explored.lookup().equals(asked));
    }

    private void play(Move move) {
        current().ifPresent(unused -> visible.get().play(move));
    }

    private void open(GameEntry entry) {
        current().map(Explored::lookup).ifPresent(lookup -> {
            Function<Chapter, MovePath> place =
                    game -> PositionStatistics.pathTo(lookup.position(), game).orElse(MovePath.ROOT);
            if (lookup.source() instanceof Library) {
                opener.open(entry, place);
            } else {
                int index = (int) entry.id();
                visible.get()
                        .goTo(new Cursor(
                                index,
                                place.apply(visible.get().study().chapters().get(index))));
            }
        });
    }

    private static final class GameRow extends ListRow<GameEntry> {
        private final JLabel players = PlainText.label("");
        private final JLabel details = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);

        GameRow() {
            super(new MigLayout("insets 3 6 3 6, gap 0, flowy, fillx", "[grow, fill]"));
            add(players, "wmin 0");
            add(details, "wmin 0");
        }

        @Override
        protected String fill(GameEntry game) {
            players.setText(game.title());
            details.setText(game.details().isEmpty() ? Messages.get("library.explorerNoResult") : game.details());
            return players.getText() + ", " + details.getText();
        }
    }
}
