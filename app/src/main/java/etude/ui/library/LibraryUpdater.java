package etude.ui.library;

import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.game.Game;
import etude.idea.Explainer;
import etude.library.GameEntry;
import etude.library.ImportResult;
import etude.library.Library;
import etude.library.LibraryReview;
import etude.library.PlayerNames;
import etude.study.Chapter;
import etude.task.Job;
import etude.task.Monitor;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.ui.widget.Dialogs;
import etude.ui.widget.FileDialogs;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;

/** Changes the library in the background, and tells those who show it. */
public final class LibraryUpdater {
    private static final int WARNINGS_SHOWN = 100;

    public final Library library;
    public final Command addFiles;
    public final Command addStudy;

    private final Function<Game, Explainer> explainers;
    private final Tasks tasks;
    private final Tasks.Lane reviewing;
    private final Dialogs dialogs;
    private final Notices notices;
    private final Listeners<Library> listeners = new Listeners<>();

    /** Reviews take their steps in turn, so that none repeats what another is doing. */
    private final Lock stepping = new ReentrantLock(true);

    public LibraryUpdater(
            Library library,
            Function<Game, Explainer> explainers,
            VisibleStudy visible,
            Tasks tasks,
            FileDialogs files,
            Dialogs dialogs,
            Notices notices) {
        this.library = library;
        this.explainers = explainers;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        reviewing = tasks.lane();
        addFiles = new Command(
                        "library.add",
                        Messages.get("library.addGames"),
                        () -> addFiles(files.openFilesOrFolders(Messages.get("library.addTitle"))))
                .tip(Messages.get("library.addGamesTip"));
        addStudy = visible.command(
                "library.addStudy",
                Messages.get("library.addStudy"),
                study -> add(study.study().chapters()));
        Optional.ofNullable(dialogs.owner())
                .ifPresent(window -> window.addWindowFocusListener(new WindowAdapter() {
                    /** Another window may have changed it meanwhile. */
                    @Override
                    public void windowGainedFocus(WindowEvent event) {
                        changed();
                    }
                }));
    }

    /** Quick, and leaving a processor to the user, since the games are many. */
    public Reviewer reviewer() {
        return Reviewer.of(ReviewEffort.QUICK, threads(), explainers.andThen(Explainer::assessor));
    }

    private static int threads() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    }

    /** Hears whenever the library may have changed. */
    public void onChange(Runnable listener) {
        listeners.add(unused -> listener.run());
    }

    public void addFiles(List<Path> sources) {
        if (!sources.isEmpty()) {
            runAdding(monitor -> library.addFiles(sources, monitor, stored -> changed()));
        }
    }

    public void add(List<Chapter> chapters) {
        runAdding(monitor -> library.add(chapters, monitor));
    }

    private void runAdding(Job<ImportResult> adding) {
        tasks.run(
                Messages.get("library.adding"),
                monitor -> {
                    ImportResult result = adding.run(monitor);
                    changed();
                    if (monitor.isCancelled()) {
                        SwingUtilities.invokeLater(
                                () -> notices.say(Messages.get("library.addStopped", result.summary())));
                    }
                    return result;
                },
                this::report);
    }

    private void report(ImportResult result) {
        notices.say(result.summary());
        List<String> warnings = result.warnings();
        if (!warnings.isEmpty()) {
            int more = warnings.size() - WARNINGS_SHOWN;
            dialogs.warning(
                    Messages.get("library.addWarningsTitle"),
                    Messages.get(
                                    "library.addWarnings",
                                    result.summary(),
                                    warnings.stream().limit(WARNINGS_SHOWN).collect(Collectors.joining("\n\n")))
                            + (more > 0 ? "\n\n" + Messages.get("common.andMore", more) : ""));
        }
    }

    public void delete(List<GameEntry> games) {
        tasks.run(
                Messages.get("library.deleting"),
                monitor -> {
                    library.delete(games);
                    changed();
                    return Messages.get("library.deleted", games.size());
                },
                notices::say);
    }

    /** Separates some names, and then counts {@code other} as {@code player}, unless it is empty. */
    public void changeAliases(List<String> separated, String player, String other) {
        if (separated.isEmpty() && other.isEmpty()) {
            return;
        }
        tasks.run(
                Messages.get("library.changingAliases"),
                monitor -> {
                    StringJoiner done = new StringJoiner(" ");
                    if (!separated.isEmpty()) {
                        library.separateNames(separated);
                        done.add(Messages.get("library.namesSeparated", separated.size()));
                    }
                    if (!other.isEmpty()) {
                        library.joinNames(player, List.of(other));
                        done.add(Messages.get("library.namesJoined", other, player));
                    }
                    changed();
                    return done.toString();
                },
                notices::say);
    }

    /**
     * Takes the place of a review that is running, whose results so far are kept.
     *
     * @param player whose mistakes are explained; empty for both sides'
     */
    public void review(List<GameEntry> games, String player) {
        reviewing.run(
                Messages.get("library.reviewing", games.size()),
                monitor -> Messages.get("library.reviewed", review(games, player, monitor)),
                notices::say);
    }

    /** On the calling thread. Gives the number of games that it has changed. */
    int review(List<GameEntry> games, String player, Monitor monitor) throws IOException {
        LibraryReview review = new LibraryReview(library, games, player, explainers, threads());
        while (!review.isDone() && !monitor.isCancelled()) {
            step(review, monitor);
            changed();
        }
        return review.changed();
    }

    /** On the calling thread. Gives one game its marks, unless the step that is running does just that. */
    void mark(GameEntry game, Monitor monitor) throws IOException {
        step(new LibraryReview(library, List.of(game), PlayerNames.ME, explainers, threads()), monitor);
        changed();
    }

    private void step(LibraryReview review, Monitor monitor) throws IOException {
        stepping.lock();
        try {
            review.step(monitor);
        } finally {
            stepping.unlock();
        }
    }

    public boolean isReviewing() {
        return reviewing.isRunning();
    }

    public void stopReviewing() {
        reviewing.cancel();
    }

    /** Not through a job's monitor, since what a cancelled job has stored stays. */
    void changed() {
        SwingUtilities.invokeLater(() -> listeners.tell(library));
    }
}
