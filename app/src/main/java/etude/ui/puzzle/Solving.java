package etude.ui.puzzle;

import etude.format.io.FileErrors;
import etude.puzzle.Progress;
import etude.study.Study;
import etude.ui.shell.Shell;
import etude.ui.shell.Task;
import etude.workspace.OpenStudy;
import etude.workspace.puzzle.Entry;
import etude.workspace.puzzle.Playlist;
import etude.workspace.puzzle.ProgressKeeper;
import etude.workspace.puzzle.ProgressLog;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.SwingUtilities;

/** The ways into the browser and the puzzle mode. Each reads the progress anew, as another window may have added to it. */
final class Solving {
    private record Loaded(List<Entry> entries, ProgressKeeper keeper) {}

    private final Shell shell;
    /** Empty until they have been read once. */
    private List<Entry> bundled = List.of();

    Solving(Shell shell) {
        this.shell = shell;
    }

    void browseBundled() {
        List<Entry> known = bundled;
        load(monitor -> known.isEmpty() ? Entry.bundled() : known, (entries, keeper) -> {
            bundled = entries;
            browse(entries, keeper);
        });
    }

    void browseStudy() {
        Study study = shell.workspace().study().study();
        load(monitor -> Entry.allIn(study), this::browse);
    }

    /** Goes on with the study's other puzzles. */
    void solveChapter() {
        OpenStudy open = shell.workspace().study();
        Study study = open.study();
        int first = (int) study.chapters().subList(0, open.chapterIndex()).stream()
                .filter(chapter -> chapter.puzzle() != null)
                .count();
        load(
                monitor -> Entry.allIn(study),
                (entries, keeper) -> shell.enterMode(new SolveMode(
                        shell,
                        Playlist.from(entries, first),
                        keeper,
                        () -> browse(entries, keeper),
                        shell::leaveMode)));
    }

    private void browse(List<Entry> entries, ProgressKeeper keeper) {
        new BrowseMode(shell, entries, keeper).enter();
    }

    private void load(Task<List<Entry>> entries, BiConsumer<List<Entry>, ProgressKeeper> then) {
        ProgressLog log = new ProgressLog(shell.folder().data());
        shell.run(
                "Opening the puzzles",
                monitor -> new Loaded(
                        entries.run(monitor),
                        new ProgressKeeper(log, read(log), SwingUtilities::invokeLater, shell::warn)),
                loaded -> then.accept(loaded.entries(), loaded.keeper()));
    }

    /** Puzzles can be solved without it. */
    private Progress read(ProgressLog log) {
        try {
            return log.read();
        } catch (IOException failure) {
            SwingUtilities.invokeLater(
                    () -> shell.warn("Your progress could not be read: " + FileErrors.describe(failure)));
            return Progress.NONE;
        }
    }
}
