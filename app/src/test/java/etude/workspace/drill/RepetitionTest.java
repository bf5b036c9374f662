package etude.workspace.drill;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Fork;
import etude.puzzle.drill.Recall.Grade;
import etude.study.Chapter;
import etude.study.Node;
import etude.workspace.puzzle.PuzzleEntry;
import etude.workspace.puzzle.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class RepetitionTest {
    private static final Instant EVENING = Instant.parse("2027-01-01T21:00:00Z");
    private static final Chapter CHAPTER = Fixtures.chapter(Ataxx.GAME.start(), "f2 b2", "g2");
    private static final Card CARD = Card.ofLine(CHAPTER, Fork.startOf(CHAPTER));

    private final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private Shelf at(Duration later) {
        return new Shelf(folder, TestGames.MODULES.formats(), Clock.fixed(EVENING.plus(later), ZoneOffset.UTC));
    }

    private List<Card> dueAfter(Duration later) throws IOException {
        return at(later).deck().read().due();
    }

    private Repetition.Overview overview(Repetition repetition) throws InterruptedException {
        List<Repetition.Overview> found = new ArrayList<>();
        repetition.overview(Fixtures::tactics, found::add);
        deliveries.take().run();
        return found.get(0);
    }

    private Repetition repetition() {
        return new Repetition(at(Duration.ZERO), deliveries::add, warning -> {
            throw new AssertionError(warning);
        });
    }

    @Test
    void aMissComesBackAfterEverLongerWaitsUntilItIsLearnt() throws IOException {
        at(Duration.ZERO).deck().append(CARD, Grade.MISSED);
        at(Duration.ofMinutes(1)).deck().append(CARD, Grade.PASSED); // Too soon to count.
        assertThat(dueAfter(Duration.ofMinutes(9))).isEmpty();

        Duration now = Duration.ofMinutes(10);
        for (int day : List.of(1, 4, 11, 32)) {
            assertThat(dueAfter(now)).containsExactly(CARD);
            at(now).deck().append(CARD, Grade.PASSED);
            now = Duration.ofDays(day).minusHours(21);
            assertThat(dueAfter(now.minusSeconds(1))).isEmpty();
        }
        at(now).deck().append(CARD, Grade.PASSED);
        assertThat(at(now).deck().read().cards()).isEmpty();
        assertThat(at(now).deck().read().learnt()).isOne();
    }

    @Test
    void aLineIsKeptThroughARenamingAndDroppedWithItsMoves() throws InterruptedException {
        Repetition repetition = repetition();
        repetition.record(CARD, Grade.MISSED);
        repetition.dropOutdated(CHAPTER.withName("Another name"));
        assertThat(overview(repetition).deck().cards()).map(Card::id).containsExactly(CARD.id());

        repetition.dropOutdated(CHAPTER.withRoot(Node.EMPTY));
        assertThat(overview(repetition).deck().cards()).isEmpty();
    }

    @Test
    void linesThatCannotBeUsedArePassedOver() throws IOException {
        at(Duration.ZERO).deck().append(CARD, Grade.MISSED);
        Path file = folder.resolve("drills.jsonl");
        String line = Files.readString(file);
        Files.writeString(
                file,
                line
                        + line.replace("\"lead\":0", "\"lead\":7")
                        + line.replace("\"version\":1,\"card\":\"", "\"version\":2,\"card\":\"new ")
                        + line.replace("ataxx", "chess")
                        + line.substring(0, 90));

        assertThat(dueAfter(Duration.ofDays(1))).containsExactly(CARD);
    }

    @Test
    void puzzlesThatWereMissedBeforeThereWasADeckAreDueAndShowTheWeakTheme() throws Exception {
        Shelf shelf = at(Duration.ZERO);
        List<PuzzleEntry> tried = shelf.bundled().stream()
                .filter(entry -> entry.puzzle().spec().themes().contains("wipe-out"))
                .limit(3)
                .toList();
        for (PuzzleEntry entry : tried) {
            shelf.progress()
                    .append(new PuzzleProgress.AttemptResult(
                            entry.id(), entry.difficulty(), entry.equals(tried.get(0)), null));
        }
        Repetition.Overview overview = overview(repetition());

        assertThat(overview.deck().due())
                .map(Card::id)
                .containsExactly(tried.get(1).id(), tried.get(2).id());
        assertThat(overview.progress().ratings()).hasSize(4);
        assertThat(overview.themes())
                .map(score -> score.theme().id() + " " + score.solved() + "/" + score.tried())
                .contains("wipe-out 1/3");
    }
}
