package etude.ui.puzzle;

import com.formdev.flatlaf.util.UIScale;
import etude.module.GameModules;
import etude.practice.PuzzleEntry;
import etude.practice.progress.Playlist;
import etude.practice.progress.Progress;
import etude.practice.progress.PuzzleHistory;
import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.host.SceneFactory;
import etude.ui.widget.Click;
import etude.ui.widget.HelpTopic;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import etude.workspace.Settings;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The browser: thumbnails of the puzzles that pass the filters. */
public final class PuzzleBrowser extends Mode {
    private static final int SCROLL_STEP = 24;

    private final Consumer<Playlist> solve;
    private final List<PuzzleEntry> entries;
    private final Supplier<Progress> progress;
    private final JPanel view = new JPanel(new MigLayout("insets 4 12 0 12, fill", "[grow]", "[][][grow]"));
    private final FilterBar filters;
    private final JList<PuzzleEntry> grid = new JList<>();
    private final JLabel summary = UiStyles.styled(new JLabel(), UiStyles.MUTED);

    private List<PuzzleEntry> shown = List.of();

    public PuzzleBrowser(
            GameModules modules,
            SceneFactory looks,
            Settings settings,
            List<PuzzleEntry> entries,
            Supplier<Progress> progress,
            Consumer<Playlist> solve,
            Runnable revise) {
        this.solve = solve;
        filters = new FilterBar(modules, settings, this::update);
        grid.setCellRenderer(new PuzzleTile(looks, progress));
        this.entries = entries;
        this.progress = progress;
        Command open = new Command(
                        "puzzles.open",
                        Messages.get("puzzle.browser.solve"),
                        () -> solve.accept(Playlist.from(shown, grid.getSelectedIndex())))
                .key("ENTER")
                .enabledWhen(() -> !shown.isEmpty());
        Command atLevel = new Command(
                        "puzzles.train",
                        Messages.get("puzzle.browser.solveAtMyLevel"),
                        () -> solve.accept(Playlist.byRating(shown)))
                .key("T")
                .enabledWhen(() -> !shown.isEmpty());
        Command due = new Command("puzzles.revise", Messages.get("practice.revise.command"), revise)
                .key("R")
                .labelled(() ->
                        Messages.get("practice.revise.due", progress.get().due().size()))
                .enabledWhen(() -> !progress.get().due().isEmpty());
        commands.addAll(List.of(open, atLevel, due));
        summary.setName("puzzles.summary");
        view.add(filters, "gapleft 5, wmin 0, wrap");
        view.add(summary, "split 3, gapleft 6, gapright push");
        view.add(Buttons.of(due));
        view.add(UiStyles.styled(Buttons.of(atLevel), UiStyles.PRIMARY), "wrap");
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
        grid.getAccessibleContext().setAccessibleName(Messages.get("puzzle.browser.title"));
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
                    solve.accept(Playlist.from(shown, index));
                }
            }
        });
        JScrollPane pane = Scrolling.bare(grid);
        pane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        pane.getViewport()
                .addChangeListener(event -> fitTiles(pane.getViewport().getWidth()));
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(SCROLL_STEP));
        return pane;
    }

    /** Widens the tiles until they fill a row. */
    private void fitTiles(int width) {
        int least = UIScale.scale(PuzzleTile.WIDTH);
        grid.setFixedCellWidth(Math.max(least, width / Math.max(1, width / least)));
    }

    private void update() {
        PuzzleHistory history = progress.get().puzzles();
        List<PuzzleEntry> passing = filters.filter().apply(entries, history);
        if (!passing.equals(shown)) {
            shown = passing;
            grid.setListData(shown.toArray(PuzzleEntry[]::new));
            grid.setSelectedIndex(0);
            grid.ensureIndexIsVisible(0);
        }
        long solved =
                shown.stream().filter(entry -> history.isSolved(entry.id())).count();
        String count = shown.isEmpty()
                ? Messages.get("puzzle.browser.none")
                : Messages.get("puzzle.browser.solvedCount", solved, shown.size());
        summary.setText(count + "  ·  " + Messages.get("practice.rating", history.rating()));
        commands.refresh();
    }

    @Override
    public String title() {
        return Messages.get("puzzle.browser.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.PUZZLES;
    }

    @Override
    public JComponent view() {
        return view;
    }
}
