package etude.ui.library;

import etude.format.io.FileErrors;
import etude.game.Side;
import etude.library.Aliases;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.GameResult;
import etude.library.Library;
import etude.library.PlayerNames;
import etude.library.report.PlayerReport;
import etude.library.report.Reporter;
import etude.module.GameModules;
import etude.practice.coach.GameRecorder;
import etude.practice.exercises.GameExercise;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Monitor;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.activity.Tasks;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** The user's own games in the library: it keeps those against the solver, reviews the recent ones, and knows the user's names. */
public final class MyGames implements AutoCloseable {
    private static final Duration CLOSING = Duration.ofSeconds(10);

    private final LibraryUpdater updater;
    private final Library library;
    private final GameModules modules;
    private final Tasks tasks;
    private final Notices notices;
    private final Tasks.Lane reviewing;
    private final Tasks.Lane awaiting;
    private final Worker writer = new Worker("My games", SwingUtilities::invokeLater);
    private final Worker reader = new Worker("My unreviewed games", SwingUtilities::invokeLater);
    private final Worker names = new Worker("My names", SwingUtilities::invokeLater);
    private Aliases aliases = Aliases.NONE;

    public MyGames(LibraryUpdater updater, GameModules modules, Tasks tasks, Notices notices) {
        this.updater = updater;
        this.modules = modules;
        this.tasks = tasks;
        this.notices = notices;
        library = updater.library;
        reviewing = tasks.lane();
        awaiting = tasks.lane();
        updater.onChange(this::readNames);
    }

    /** Takes up the reviews that an earlier run left unfinished. */
    public void start() {
        readNames();
        reviewRecent();
    }

    private void readNames() {
        names.start(monitor -> library.aliases(), read -> aliases = read, logged -> {});
    }

    /** Empty unless it is a game of the user's. */
    public Optional<Side> mySide(Chapter game) {
        return PlayerNames.mySide(game, aliases);
    }

    /** Those that they have claimed. */
    public List<String> myNames() {
        return aliases.bySpelling().values().stream()
                .map(Aliases.Alias::spelling)
                .filter(name -> PlayerNames.isMe(name, aliases) && !name.equalsIgnoreCase(PlayerNames.ME))
                .sorted()
                .toList();
    }

    /** Keeps the game from now on, as the library's game of the id {@code resumed} if there is one. */
    public GameRecorder record(GameExercise game, OptionalLong resumed) {
        GameRecorder.Listener listener = new GameRecorder.Listener() {
            @Override
            public void stored(boolean over) {
                updater.changed();
                if (over) {
                    SwingUtilities.invokeLater(MyGames.this::reviewRecent);
                }
            }

            @Override
            public void failed(IOException cause) {
                SwingUtilities.invokeLater(
                        () -> notices.warn(Messages.get("coach.gameNotKept", FileErrors.describe(cause))));
            }
        };
        GameRecorder recorder =
                new GameRecorder(library, writer::afterwards, listener, game.game(), game.level(), resumed);
        game.onTurn(played -> recorder.follow(played, game.level()));
        return recorder;
    }

    /**
     * Hands over the library's record of a finished game as soon as it has its review, which is the one that the report
     * counts. It is empty if the library does not have the whole game.
     */
    public void awaitReview(GameRecorder recorder, Consumer<Optional<Study>> then) {
        CompletableFuture<OptionalLong> record = recorder.wholeRecord();
        awaiting.run(Messages.get("coach.reviewing", 1), monitor -> reviewed(record.join(), monitor), then);
    }

    private Optional<Study> reviewed(OptionalLong id, Monitor monitor) throws IOException {
        Optional<GameEntry> entry = id.isEmpty()
                ? Optional.empty()
                : library.entries(GameFilter.ofPlayer(PlayerNames.ME)).stream()
                        .filter(game -> game.id() == id.getAsLong())
                        .findFirst();
        if (entry.isEmpty()) {
            return Optional.empty();
        }
        if (entry.get().awaitsReview()) {
            updater.mark(entry.get(), monitor);
        }
        return library.chapters(List.of(entry.get())).stream()
                .findFirst()
                .map(game -> Study.of(entry.get().title(), List.of(game)));
    }

    /** Those that are over, among the recent ones. The status bar shows it only if there is something to do. */
    private void reviewRecent() {
        reader.start(
                monitor -> new Reporter(library, modules)
                        .myRecent(monitor).stream()
                                .flatMap(report -> report.pending().stream())
                                .filter(game -> game.result() != GameResult.NONE)
                                .toList(),
                this::review,
                logged -> {});
    }

    private void review(List<GameEntry> games) {
        if (!games.isEmpty()) {
            reviewing.run(
                    Messages.get("coach.reviewing", games.size()),
                    monitor -> {
                        updater.review(games, library.aliases().playerOf(PlayerNames.ME), monitor);
                        return new Reporter(library, modules)
                                .myRecent(monitor).stream().findFirst().flatMap(PlayerReport::nextLevel);
                    },
                    level -> notices.say(level.map(next -> Messages.get("coach.reviewedAndOutgrown", next))
                            .orElse(Messages.get("coach.reviewed", games.size()))));
        }
    }

    public boolean isReviewing() {
        return reviewing.isRunning();
    }

    public void stopReviewing() {
        reader.cancel();
        reviewing.cancel();
    }

    /** Counts the games under this name as the user's from now on. */
    public void claim(String name) {
        tasks.run(
                Messages.get("library.changingAliases"),
                monitor -> {
                    library.joinNames(library.aliases().playerOf(PlayerNames.ME), List.of(name));
                    updater.changed();
                    return Messages.get("coach.claimed", name);
                },
                done -> {
                    notices.say(done);
                    reviewRecent();
                });
    }

    /** Deletes the games against the solver, and gives up the claimed names. Games from elsewhere stay. Not for the event thread. */
    public void deleteAll() throws IOException {
        library.delete(library.entries(GameFilter.ofPlayer(PlayerNames.ME)).stream()
                .filter(game -> game.solverLevel().isPresent())
                .toList());
        library.separateNames(List.of(PlayerNames.ME));
        updater.changed();
    }

    /** Waits until the last turn is on the disk. */
    @Override
    public void close() {
        reader.close();
        names.close();
        writer.closeAndWait(CLOSING);
    }
}
