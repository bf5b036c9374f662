package etude.practice.progress;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.games.ataxx.rules.Ataxx;
import etude.practice.PuzzleCatalogue;
import etude.puzzle.Fixtures;
import etude.study.PuzzleSpec.Goal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressStoreTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final Instant EVENING = Instant.parse("2027-01-01T20:00:00Z");
    private static final Line START = Line.at(Ataxx.GAME.start());
    private static final Line TURN = START.then(Fixtures.moves(START.end(), "f2"));
    private static final Card LINE = Card.ofLine("Opening", START, List.of(TURN));
    private static final Card PUZZLE = Card.ofPuzzle(Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, Goal.DEFEND, 3, "c1"));

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private ProgressStore at(Duration later) {
        return at(later, BERLIN);
    }

    private ProgressStore at(Duration later, ZoneId zone) {
        return new ProgressStore(
                folder,
                TestGames.MODULES.formats(),
                new PuzzleCatalogue(TestGames.MODULES.formats()),
                Clock.fixed(EVENING.plus(later), zone),
                warnings::add);
    }

    private Path file() {
        return folder.resolve("progress.jsonl");
    }

    @Test
    void aMissComesBackAfterEverLongerWaitsUntilItIsLearntInEveryTimeZone() {
        at(Duration.ZERO).miss(LINE);
        at(Duration.ofMinutes(1)).pass(LINE, TURN); // Too soon to count.
        assertThat(at(Duration.ofMinutes(9)).read().due()).isEmpty();

        Duration now = Duration.ofMinutes(10);
        for (int day : List.of(1, 4, 11, 32)) {
            assertThat(at(now).read().due()).containsExactly(LINE);
            at(now).pass(LINE, TURN);
            now = Duration.ofDays(day).minusHours(21); // Midnight in Berlin.
            assertThat(at(now.minusSeconds(1)).read().due()).isEmpty();
        }
        at(now).pass(LINE, TURN);

        for (ZoneId zone : List.of(BERLIN, ZoneId.of("America/Los_Angeles"), ZoneId.of("Asia/Tokyo"))) {
            assertThat(at(now, zone).read().waiting()).isEmpty();
            assertThat(at(now, zone).read().learnt()).isOne();
        }
    }

    @Test
    void aCardThatWasMissedWithTheClockAYearAheadIsDueAndThenKeepsTheUsualWaits() {
        at(Duration.ofDays(365)).miss(LINE);
        assertThat(at(Duration.ZERO).read().due()).containsExactly(LINE);

        at(Duration.ZERO).pass(LINE, TURN);
        assertThat(at(Duration.ZERO).read().untilNext()).contains(Duration.ofHours(3));
    }

    @Test
    void aMissedPuzzleIsOneLineThatMovesTheRatingAndMakesACard() throws IOException {
        at(Duration.ZERO).miss(PUZZLE);
        Progress progress = at(Duration.ofHours(1)).read();

        assertThat(Files.readString(file()).strip().lines()).hasSize(1);
        assertThat(folder.toFile().list()).containsExactly("progress.jsonl");
        assertThat(progress.puzzles().rating()).isEqualTo(1168);
        assertThat(progress.due()).containsExactly(PUZZLE);
    }

    @Test
    void twoWindowsThatPassOneCardCountOnce() {
        at(Duration.ZERO).miss(LINE);
        List<ProgressStore> windows = List.of(at(Duration.ofHours(1)), at(Duration.ofHours(1)));
        windows.forEach(ProgressStore::read);
        windows.forEach(window -> window.pass(LINE, TURN));

        assertThat(at(Duration.ofHours(1)).read().untilNext()).contains(Duration.ofHours(2));
    }

    @Test
    void twoWindowsKeepEachOthersResults() {
        List<ProgressStore> windows = List.of(at(Duration.ZERO), at(Duration.ZERO));
        windows.parallelStream().forEach(window -> IntStream.range(0, 20).forEach(i -> window.miss(PUZZLE)));

        assertThat(windows.get(0).read().puzzles().attempts()).hasSize(40);
    }

    @Test
    void aWriteTornAtAnyByteLosesNothingElse() throws IOException {
        at(Duration.ZERO).miss(PUZZLE);
        String whole = Files.readString(file());
        Files.writeString(
                file(),
                String.join(
                        "",
                        IntStream.range(0, whole.length())
                                .mapToObj(length -> whole.substring(0, length))
                                .toList()),
                APPEND);
        at(Duration.ZERO).miss(LINE);

        assertThat(at(Duration.ZERO).read().waiting()).containsExactly(PUZZLE, LINE);
        assertThat(at(Duration.ZERO).read().puzzles().attempts()).hasSize(1);
    }

    @Test
    void linesThatCannotBeUsedArePassedOverAndKept() throws IOException {
        at(Duration.ZERO).miss(LINE);
        String line = Files.readString(file());
        String foreign = line.replace("\"lead\":0", "\"lead\":7")
                + line.replace("\"version\":1,\"id\"", "\"version\":2,\"id\"")
                + line.replace("ataxx", "chess")
                + "\n[1]\nnull\n{\"version\":1}\n\0\0";
        Files.writeString(file(), foreign);
        at(Duration.ZERO).miss(PUZZLE);

        assertThat(at(Duration.ZERO).read().waiting()).containsExactly(PUZZLE);
        assertThat(Files.readString(file())).startsWith(foreign);
    }

    @Test
    void aResultThatCouldNotBeSavedIsWrittenBeforeTheNextOne() throws IOException {
        folder = Files.createFile(folder.resolve("a file"));
        ProgressStore store = at(Duration.ZERO);
        store.miss(PUZZLE);
        store.miss(LINE);
        Files.delete(folder);
        store.forget(LINE);

        assertThat(store.latest().waiting()).containsExactly(PUZZLE);
        assertThat(at(Duration.ZERO).read().waiting()).containsExactly(PUZZLE);
        assertThat(store.latest().puzzles().attempts()).hasSize(1);
    }

    @Test
    void anOldFileThatCannotBeReadHidesNothingElse() throws IOException {
        at(Duration.ZERO).miss(LINE);
        Files.createDirectory(folder.resolve("drills.jsonl"));

        assertThat(at(Duration.ZERO).read().waiting()).containsExactly(LINE);
        assertThat(warnings).singleElement().asString().startsWith("Your progress could not be read");
    }

    @Test
    void aResultThatCannotBeSavedIsWarnedOfAndCountsInThisWindow() throws IOException {
        folder = Files.createFile(folder.resolve("a file"));
        ProgressStore store = at(Duration.ZERO);
        store.miss(PUZZLE);

        assertThat(warnings).singleElement().asString().startsWith("Your progress was not saved");
        assertThat(store.latest().puzzles().rating()).isEqualTo(1168);
    }
}
