package etude.practice.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Game;
import etude.game.Line;
import etude.idea.Explainer;
import etude.practice.Exercise;
import etude.practice.Grader;
import etude.practice.PuzzleCatalogue;
import etude.practice.progress.Card;
import etude.practice.progress.Progress;
import etude.practice.progress.ProgressStore;
import etude.puzzle.Fixtures;
import etude.task.Worker;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that play exercises. Results from the background arrive when the test asks for them. */
@Timeout(120)
abstract class ExerciseFixture {
    /** Enough to prove the small positions of {@link Fixtures}, so that no result hangs on the model. */
    static final long NODES = 10_000;

    static final Grader GRADER = new Grader(game -> TestGames.explainer(game, NODES));

    /** How often an exercise has had the grader search. */
    final AtomicInteger searches = new AtomicInteger();

    final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();
    final List<Line> gamesStarted = new ArrayList<>();

    /** Cards fall due by the day, so a test must not begin shortly before midnight. */
    private final Duration toNoon = Duration.between(LocalTime.now(ZoneOffset.UTC), LocalTime.NOON);

    @TempDir
    Path folder;

    ExerciseContext context;

    @BeforeEach
    void startNow() {
        startAfter(Duration.ZERO);
    }

    /** As if Etude were started again, so much later. */
    void startAfter(Duration later) {
        context = new ExerciseContext(
                new Worker("Test", deliveries::add),
                () -> {},
                new Grader(this::countedExplainer),
                storeAfter(later),
                Fixtures::tactics,
                new ExerciseContext.Exits(chapter -> {}, (lead, turn) -> gamesStarted.add(turn), theme -> {}));
    }

    private Explainer countedExplainer(Game game) {
        searches.incrementAndGet();
        return TestGames.explainer(game, NODES);
    }

    private ProgressStore storeAfter(Duration later) {
        return new ProgressStore(
                folder,
                TestGames.MODULES.formats(),
                new PuzzleCatalogue(TestGames.MODULES.formats()),
                Clock.offset(Clock.systemUTC(), toNoon.plus(later)),
                warning -> {
                    throw new AssertionError(warning);
                });
    }

    /** What is on the disk. */
    Progress stored() {
        return storeAfter(Duration.ZERO).read();
    }

    List<Card> cards() {
        return stored().waiting();
    }

    /** Plays moves parted by spaces, each when it is asked for, and gives the headline once all work is done. */
    String play(Exercise exercise, String moves) throws InterruptedException {
        for (String move : moves.split(" ", -1)) {
            assertThat(exercise.prompt().asking()).as("%s is asked for", move).isTrue();
            exercise.play(exercise.prompt().line().end().parseMove(move));
            settle();
        }
        return exercise.prompt().feedback().headline();
    }

    /** Gives the feedback's words once all work is done. */
    String take(Exercise exercise, Exercise.Action action) throws InterruptedException {
        assertThat(exercise.actions()).containsKey(action);
        exercise.actions().get(action).run();
        settle();
        return words(exercise);
    }

    void settle() throws InterruptedException {
        while (context.worker().isBusy()) {
            deliveries.take().run();
        }
    }

    static String words(Exercise exercise) {
        return exercise.prompt().feedback().words();
    }

    static String board(Exercise exercise) {
        return exercise.prompt().line().display();
    }

    static List<String> status(Exercise exercise) {
        return exercise.prompt().captions().status();
    }
}
