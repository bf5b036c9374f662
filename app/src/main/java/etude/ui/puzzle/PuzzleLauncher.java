package etude.ui.puzzle;

import etude.analysis.explain.Explainer;
import etude.format.io.FileErrors;
import etude.game.Game;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleExplainer;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.PuzzleTheme;
import etude.study.Study;
import etude.task.Job;
import etude.text.Messages;
import etude.ui.activity.Modes;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Icons;
import etude.workspace.OpenStudy;
import etude.workspace.Settings;
import etude.workspace.puzzle.Playlist;
import etude.workspace.puzzle.ProgressKeeper;
import etude.workspace.puzzle.PuzzleEntry;
import etude.workspace.puzzle.PuzzleFilter;
import etude.workspace.puzzle.Shelf;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** The ways into the browser and the puzzle mode. Each reads the progress anew, as another window may have added to it. */
public final class PuzzleLauncher {
    private record Sitting(List<PuzzleEntry> entries, ProgressKeeper keeper) {}

    public final Command browse = new Command("puzzles.browse", Messages.get("puzzle.puzzles"), this::browseBundled)
            .key("menu P")
            .icon(Icons.PUZZLE);
    public final List<Command> ofStudy;

    private final Modes modes;
    private final GameModules modules;
    private final BoardLooks looks;
    private final Tasks tasks;
    private final Notices notices;
    private final Settings settings;
    private final Shelf shelf;
    private final Consumer<Study> openStudy;

    public PuzzleLauncher(
            VisibleStudy front,
            Modes modes,
            GameModules modules,
            BoardLooks looks,
            Tasks tasks,
            Notices notices,
            Settings settings,
            Shelf shelf,
            Consumer<Study> openStudy) {
        ofStudy = List.of(
                front.command("puzzles.solve", Messages.get("puzzle.solveThisPuzzle"), this::solveChapter)
                        .enabledWhen(() -> front.get().chapter().puzzle() != null),
                front.command(
                                "puzzles.browseStudy",
                                Messages.get("puzzle.browseThisStudyPuzzles"),
                                open -> browseStudy(open.study()))
                        .enabledWhen(() ->
                                front.get().study().chapters().stream().anyMatch(chapter -> chapter.puzzle() != null)));
        this.modes = modes;
        this.modules = modules;
        this.looks = looks;
        this.tasks = tasks;
        this.notices = notices;
        this.settings = settings;
        this.shelf = shelf;
        this.openStudy = openStudy;
    }

    private void browseBundled() {
        load(monitor -> shelf.bundled(), (entries, keeper) -> browse(entries, keeper, settings));
    }

    /** Some puzzles in their order. Back leads to {@code back}. */
    public void solve(List<Puzzle> puzzles, Runnable back) {
        load(
                monitor -> puzzles.stream().map(PuzzleEntry::of).toList(),
                (entries, keeper) -> solve(Playlist.from(entries, 0), keeper, browse::run, back));
    }

    /** The bundled puzzles of one theme, those nearest to the user's rating first. */
    public void solveTheme(Game game, PuzzleTheme theme, Runnable back) {
        load(
                monitor -> new PuzzleFilter(game, null, theme, null, null).apply(shelf.bundled(), PuzzleProgress.NONE),
                (entries, keeper) -> {
                    if (entries.isEmpty()) {
                        notices.say(Messages.get("puzzle.thereAreNoPuzzles"));
                    } else {
                        solve(Playlist.byRating(entries), keeper, browse::run, back);
                    }
                });
    }

    private void browseStudy(Study study) {
        load(monitor -> PuzzleEntry.allIn(study), this::browse);
    }

    /** Goes on with the study's other puzzles. */
    private void solveChapter(OpenStudy open) {
        Study study = open.study();
        int first = (int) study.chapters().subList(0, open.chapterIndex()).stream()
                .filter(chapter -> chapter.puzzle() != null)
                .count();
        load(
                monitor -> PuzzleEntry.allIn(study),
                (entries, keeper) ->
                        solve(Playlist.from(entries, first), keeper, () -> browse(entries, keeper), () -> {}));
    }

    /** A study's puzzles start unfiltered, since the filter that suits the packs might hide them all. */
    private void browse(List<PuzzleEntry> entries, ProgressKeeper keeper) {
        browse(entries, keeper, new Settings(Map.of()));
    }

    private void browse(List<PuzzleEntry> entries, ProgressKeeper keeper, Settings filters) {
        modes.enter(new BrowseMode(modules, looks, filters, entries, keeper, (browser, playlist) -> {
            Runnable back = () -> modes.enter(browser);
            solve(playlist, keeper, back, back);
        }));
    }

    private void solve(Playlist playlist, ProgressKeeper keeper, Runnable toBrowser, Runnable back) {
        modes.enter(new SolveMode(
                playlist,
                keeper,
                looks,
                game -> modules.get(game).tactics(),
                game -> new Explainer(modules.get(game).reasons(), PuzzleExplainer.PROMPT_NODES),
                new SolveMode.Exits(toBrowser, back, openStudy)));
    }

    private void load(Job<List<PuzzleEntry>> entries, BiConsumer<List<PuzzleEntry>, ProgressKeeper> then) {

        tasks.run(
                Messages.get("puzzle.openingThePuzzles"),
                monitor -> new Sitting(
                        entries.run(monitor),
                        new ProgressKeeper(shelf, read(), SwingUtilities::invokeLater, notices::warn)),
                loaded -> then.accept(loaded.entries(), loaded.keeper()));
    }

    /** Puzzles can be solved without it. */
    private PuzzleProgress read() {
        try {
            return shelf.progress().read();
        } catch (IOException failure) {
            SwingUtilities.invokeLater(
                    () -> notices.warn(Messages.get("common.yourProgressCouldNot", FileErrors.describe(failure))));
            return PuzzleProgress.NONE;
        }
    }
}
