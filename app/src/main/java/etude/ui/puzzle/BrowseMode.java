package etude.ui.puzzle;

import com.formdev.flatlaf.util.UIScale;
import etude.module.GameModules;
import etude.puzzle.PuzzleProgress;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Click;
import etude.ui.widget.Scrolling;
import etude.ui.widget.Styles;
import etude.workspace.Settings;
import etude.workspace.puzzle.Playlist;
import etude.workspace.puzzle.ProgressKeeper;
import etude.workspace.puzzle.PuzzleEntry;
import etude.workspace.puzzle.PuzzleFilter;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The browser: thumbnails of the puzzles that pass the filters. */
final class BrowseMode extends Mode {
    private static final int SCROLL_STEP = 24;

    private final BiConsumer<BrowseMode, Playlist> solver;
    private final List<PuzzleEntry> entries;
    private final ProgressKeeper keeper;
    private final JPanel view = new JPanel(new MigLayout("insets 4 12 0 12, fill", "[grow]", "[][][grow]"));
    private final FilterBar filters;
    private final JList<PuzzleEntry> grid = new JList<>();
    private final JLabel summary = Styles.styled(new JLabel(), Styles.MUTED);

    private List<PuzzleEntry> shown = List.of();
    private List<PuzzleEntry> missed = List.of();

    BrowseMode(
            GameModules modules,
            BoardLooks looks,
            Settings settings,
            List<PuzzleEntry> entries,
            ProgressKeeper keeper,
            BiConsumer<BrowseMode, Playlist> solver) {
        this.solver = solver;
        filters = new FilterBar(modules, settings, this::update);
        grid.setCellRenderer(new PuzzleTile(looks, keeper));
        this.entries = entries;
        this.keeper = keeper;
        Command open = new Command(
                        "puzzles.open",
                        Messages.get("puzzle.solve"),
                        () -> solve(Playlist.from(shown, grid.getSelectedIndex())))
                .key("ENTER")
                .enabledWhen(() -> !shown.isEmpty());
        Command train = new Command(
                        "puzzles.train", Messages.get("puzzle.solveAtMyLevel"), () -> solve(Playlist.byRating(shown)))
                .key("T")
                .enabledWhen(() -> !shown.isEmpty());
        Command retry = new Command(
                        "puzzles.retry", Messages.get("puzzle.retryMissed"), () -> solve(Playlist.from(missed, 0)))
                .key("R")
                .labelled(() -> Messages.get("puzzle.retryMissedNamed", missed.size()))
                .enabledWhen(() -> !missed.isEmpty());
        commands.addAll(List.of(open, train, retry));
        summary.setName("puzzles.summary");
        view.add(filters, "split 3, gapleft 5, gapright push");
        view.add(Buttons.of(retry));
        view.add(Styles.styled(Buttons.of(train), Styles.PRIMARY), "wrap");
        view.add(summary, "gapleft 6, wrap");
        view.add(gridPane(), "grow, wmin 0, hmin 0");
    }

    /** It comes back with the filters and the place that it had. */
    @Override
    public void entered() {
        SwingUtilities.updateComponentTreeUI(view); // The theme may have changed while it was away.
        update();

        SwingUtilities.invokeLater(grid::requestFocusInWindow);
    }

    private JScrollPane gridPane() {
        grid.setName("puzzles.grid");
        grid.getAccessibleContext().setAccessibleName(Messages.get("puzzle.puzzles"));
        grid.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        grid.setVisibleRowCount(0);
        grid.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        grid.setFixedCellWidth(UIScale.scale(PuzzleTile.WIDTH));
        grid.setFixedCellHeight(UIScale.scale(PuzzleTile.HEIGHT));

        grid.setOpaque(false);
        grid.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int index = grid.locationToIndex(event.getPoint());
                if (Click.of(event) == Click.PRIMARY
                        && index >= 0
                        && grid.getCellBounds(index, index).contains(event.getPoint())) {
                    solve(Playlist.from(shown, index));
                }
            }
        });
        JScrollPane pane = Scrolling.bare(grid);
        pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        pane.getViewport()
                .addChangeListener(event -> shareOut(pane.getViewport().getWidth()));
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
        return pane;
    }

    /** Widens the tiles until they fill a row. */
    private void shareOut(int width) {
        int least = UIScale.scale(PuzzleTile.WIDTH);
        grid.setFixedCellWidth(Math.max(least, width / Math.max(1, width / least)));
    }

    private void update() {
        PuzzleProgress progress = keeper.progress();
        PuzzleFilter filter = filters.filter();
        List<PuzzleEntry> passing = filter.apply(entries, progress);
        missed = filter.withStatus(PuzzleFilter.Status.MISSED).apply(entries, progress);
        if (!passing.equals(shown)) {
            shown = passing;
            grid.setListData(shown.toArray(PuzzleEntry[]::new));
            grid.setSelectedIndex(0);
            grid.ensureIndexIsVisible(0);
        }
        long solved =
                shown.stream().filter(entry -> progress.isSolved(entry.id())).count();
        String count = shown.isEmpty()
                ? Messages.get("puzzle.noPuzzlePassesTheseFilters")
                : Messages.get("puzzle.ofSolved", solved, shown.size());
        summary.setText(Messages.get("puzzle.yourRating", count, String.valueOf(progress.rating())));
        commands.refresh();
    }

    private void solve(Playlist playlist) {
        solver.accept(this, playlist);
    }

    @Override
    public String title() {
        return Messages.get("puzzle.puzzles");
    }

    @Override
    public JComponent view() {
        return view;
    }
}
