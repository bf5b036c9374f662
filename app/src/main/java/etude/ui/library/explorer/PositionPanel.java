package etude.ui.library.explorer;

import etude.analysis.opening.OpeningTree;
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
import etude.practice.OpeningTrees;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Ply;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardHost;
import etude.ui.host.SceneFactory;
import etude.ui.library.ClickList;
import etude.ui.library.GameOpener;
import etude.ui.library.TwoLineRow;
import etude.ui.widget.PlainText;
import etude.ui.widget.ScrollableColumn;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import etude.workspace.OpenStudy;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The opening tree's moves in the cursor's position, those that were played there, and the games. */
public final class PositionPanel extends JPanel {
    private static final int GAMES_SHOWN = 50;

    /** @param begun the turn so far, which ends in the position */
    private record Lookup(
            GameCollection source, Line begun, List<Move> inTree, GameFilter filter, List<Chapter> chapters) {
        Position position() {
            return begun.end();
        }
    }

    private record Explored(Lookup lookup, PositionStatistics found, List<ExploredMove> rows, String note) {}

    private final VisibleStudy visible;
    private final OpeningTrees trees;
    private final GameOpener opener;
    private final Worker worker = new Worker("Explorer", SwingUtilities::invokeLater);
    private final JLabel name = UiStyles.styled(PlainText.label(""), "h4");
    private final JTextArea note = PlainText.paragraph("");
    private final JScrollPane notePane = Scrolling.bare(new ScrollableColumn(note));
    private final JTextArea summary = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);
    private final JTextArea legend = UiStyles.styled(PlainText.paragraph(""), "small " + UiStyles.MUTED);
    private final JLabel gamesTitle = UiStyles.styled(PlainText.label(""), "small " + UiStyles.MUTED);
    private final AbstractButton add;
    private final AbstractButton grow;
    private final ExploredMoveRow moveRow;
    private final ClickList<ExploredMove> moves;
    private final ClickList<GameEntry> games = new ClickList<>(
            "explorer.games",
            Messages.get("library.explorerGames"),
            game -> game.title() + ", " + game.details(),
            this::open);
    private final JScrollPane gamesPane = Scrolling.bare(games);

    private @Nullable Lookup asked;
    private @Nullable Explored shown;

    public PositionPanel(
            VisibleStudy visible,
            OpeningTrees trees,
            GameOpener opener,
            BoardHost board,
            SceneFactory looks,
            Command addFiles,
            Command growTree) {
        super(new MigLayout("insets 0, gap 4, fillx, flowy, hidemode 3", "[grow, fill]"));
        this.visible = visible;
        this.trees = trees;
        this.opener = opener;
        setOpaque(false);
        moveRow = new ExploredMoveRow(looks);
        moves = new ClickList<>(
                "explorer.moves", Messages.get("library.explorerMoves"), moveRow::details, row -> play(row.move()));
        moves.setCellRenderer(moveRow);
        moves.setVisibleRowCount(9);
        moves.onPoint(row -> board.preview(row.flatMap(played ->
                        current().map(now -> Line.at(now.found().position()).then(played.move())))
                .orElse(null)));
        games.setCellRenderer(new TwoLineRow<>(
                GameEntry::title,
                game -> game.details().isEmpty() ? Messages.get("library.explorerNoResult") : game.details()));
        summary.setName("explorer.summary");
        name.setName("explorer.name");
        add = Buttons.of(addFiles);
        grow = Buttons.of(growTree);

        add(name, "wmin 0, gap 6 4 4 0");
        add(notePane, "wmin 0, h 0:pref:pref, gap 6 4, shrinkprioy 95");
        add(legend, "wmin 0, gap 6 6 4 0");
        add(Scrolling.bare(moves), "wmin 0, h 0:pref:pref, shrinkprioy 90");
        add(grow, "growx 0, wmin 0, gap 6 push");
        add(summary, "wmin 0, gap 6 4 6 0");
        add(add, "growx 0, wmin 0, gap 6 push");
        add(gamesTitle, "wmin 0, gap 6 6 0 0");
        add(gamesPane, "wmin 0, h 0:120:, pushy, growy");
        showNothing(Messages.get("opening.lookingUp"));
    }

    /** Stops working, and has the next question answered even if it is the same. */
    void forget() {
        worker.cancel();
        asked = null;
    }

    void ask(GameCollection source, GameFilter filter) {
        OpenStudy study = visible.get();
        Lookup lookup = new Lookup(
                source,
                turnSoFar(study.place().ply()),
                study.node().children().stream().map(Node::requireMove).toList(),
                filter,
                Stream.concat(Stream.of(study.chapter()), study.study().chapters().stream())
                        .toList());
        if (!lookup.equals(asked)) {
            asked = lookup;
            worker.start(monitor -> answer(lookup), this::show, failure -> showNothing(failure.message()));
        }
    }

    private static Line turnSoFar(Ply ply) {
        List<Move> begun = ply.position().startsTurn() ? List.of() : ply.turnSoFar();
        Ply start = ply;
        for (int i = 0; i < begun.size(); i++) {
            start = start.parent();
        }
        return new Line(start.position(), begun);
    }

    private Explored answer(Lookup lookup) throws IOException {
        OpeningTree tree = trees.of(lookup.position().game(), lookup.chapters());
        PositionStatistics found = lookup.source().explore(lookup.position(), lookup.filter(), GAMES_SHOWN);
        return new Explored(
                lookup,
                found,
                ExploredMove.all(found, tree, lookup.begun(), lookup.inTree()),
                tree.noteAt(lookup.position()));
    }

    private void show(Explored explored) {
        PositionStatistics found = explored.found();
        Lookup lookup = explored.lookup();
        if (shown == null || !shown.lookup().position().equals(lookup.position())) {
            List.of(note, moves, games).forEach(part -> part.scrollRectToVisible(new Rectangle()));
        }
        shown = explored;
        boolean valued = explored.rows().stream().anyMatch(row -> row.value().isPresent());
        boolean wholeLibrary =
                lookup.source() instanceof Library && lookup.filter().equals(GameFilter.NONE);
        moveRow.setRows(found.position(), explored.rows());
        showRows(explored.rows(), found.latest());
        showNote(explored.note());
        set(legend, legend(found, valued));
        summary.setText(summary(found, lookup));
        gamesTitle.setText(Messages.get("library.explorerLatest", GAMES_SHOWN));
        gamesTitle.setVisible(found.games() > GAMES_SHOWN);
        grow.setVisible(!valued && !found.position().isOver());
        add.setVisible(found.games() == 0
                && wholeLibrary
                && visible.isShown()
                && visible.get().path().isRoot());
    }

    private static String legend(PositionStatistics found, boolean valued) {
        Game game = found.position().game();
        StringJoiner parts = new StringJoiner("\n");
        if (valued) {
            parts.add(Messages.get(
                    "opening.legend", game.sideName(found.position().sideToMove())));
        }
        if (!found.moves().isEmpty()) {
            parts.add(Messages.get("library.explorerLegend", game.sideName(Side.FIRST), game.sideName(Side.SECOND)));
        }
        return parts.toString();
    }

    private static String summary(PositionStatistics found, Lookup lookup) {
        if (found.games() > 0) {
            return found.moves().isEmpty()
                    ? Messages.get("library.explorerEnded", found.games())
                    : GameTally.counted(found.games());
        }
        if (!lookup.filter().equals(GameFilter.NONE)) {
            return Messages.get("library.notInFilter");
        }
        return lookup.source() instanceof Library
                ? Messages.get("library.notInLibrary")
                : Messages.get("library.notInStudy");
    }

    /** A comment of several lines begins with a name. */
    private void showNote(String comment) {
        List<String> parts = List.of(comment.split("\n", 2));
        name.setText(parts.size() > 1 ? parts.get(0) : "");
        name.setVisible(parts.size() > 1);
        set(note, parts.get(parts.size() - 1).strip());
        notePane.setVisible(note.isVisible());
    }

    private static void set(JTextArea area, String text) {
        area.setText(text);
        area.setVisible(!text.isEmpty());
    }

    private void showNothing(String why) {
        shown = null;
        summary.setText(why);
        showNote("");
        List.of(legend, gamesTitle, grow, add).forEach(part -> part.setVisible(false));
        showRows(List.of(), List.of());
    }

    private void showRows(List<ExploredMove> rows, List<GameEntry> reaching) {
        moves.show(rows);
        games.show(reaching);
        gamesPane.setVisible(!reaching.isEmpty());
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
}
