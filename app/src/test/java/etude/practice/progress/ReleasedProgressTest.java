package etude.practice.progress;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Idea;
import etude.practice.PuzzleCatalogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files in {@code release-1.1} were written by commit 7e166f8 in Berlin, and are never to be rewritten. They hold a line
 * that is learnt, one that was dropped, one after two passes (and a third that came too soon), two of one position from two
 * chapters, a mistake, a solved puzzle, two missed ones that are in both files, and one that is only among the attempts.
 */
class ReleasedProgressTest {
    private static final Instant NOON = Instant.parse("2026-03-02T11:00:00Z");
    private static final List<String> FILES = List.of("puzzle-progress.jsonl", "drills.jsonl");
    private static final PuzzleCatalogue CATALOGUE = new PuzzleCatalogue(TestGames.MODULES.formats());

    @TempDir
    Path folder;

    private static byte[] released(String name) throws IOException {
        try (InputStream in = ReleasedProgressTest.class.getResourceAsStream("release-1.1/" + name)) {
            return in.readAllBytes();
        }
    }

    @BeforeEach
    void copyTheFiles() throws IOException {
        for (String name : FILES) {
            Files.write(folder.resolve(name), released(name));
        }
    }

    private ProgressStore store(Instant now, String zone) {
        return new ProgressStore(
                folder, TestGames.MODULES.formats(), CATALOGUE, Clock.fixed(now, ZoneId.of(zone)), warning -> {
                    throw new AssertionError(warning);
                });
    }

    private static String name(Card card) {
        return card.chapter().name();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Europe/Berlin", "America/Los_Angeles", "Asia/Tokyo"})
    void bothOpenWholeAndCountOnceInAnyTimeZone(String zone) {
        Progress progress = store(NOON, zone).read();

        assertThat(progress.puzzles().ratings()).containsExactly(1200, 1195, 1198, 1159, 1159);
        assertThat(progress.puzzles().attempts()).hasSize(5);
        assertThat(progress.learnt()).isOne();
        assertThat(progress.due())
                .map(ReleasedProgressTest::name)
                .containsExactly("TZAAR 110", "Ataxx 115", "Openings, newer", "TZAAR 175", "Against Etude (Casual)");
        assertThat(progress.waiting())
                .hasSize(6)
                .map(ReleasedProgressTest::name)
                .endsWith("Fixed start");
    }

    @Test
    void cardsKeepTheirQuestionsAndTheirPlaceInTheSchedule() {
        Progress progress = store(NOON, "Europe/Berlin").read();

        assertThat(progress.untilNext()).contains(Duration.ofHours(60));
        assertThat(progress.due().get(2).turns()).map(Line::display).containsExactly("b6", "g2");
        assertThat(progress.due().get(4).turns()).map(Line::display).containsExactly("c4", "a1");
    }

    @Test
    void newAnswersBuildOnThemAndLeaveThemAsTheyAre() throws IOException {
        Instant later = NOON.plus(Duration.ofDays(3));
        ProgressStore store = store(later, "Europe/Berlin");
        List<Card> due = store.read().due();
        store.forget(due.get(0));
        due.subList(1, due.size()).forEach(card -> store.pass(card, card.turns().get(0)));
        Progress next = store(later.plus(Duration.ofDays(6)), "Europe/Berlin").read();

        assertThat(next.puzzles().ratings()).containsExactly(1200, 1195, 1198, 1159, 1159);
        assertThat(next.due()).hasSize(4);
        assertThat(next.untilNext()).as("the third pass waits a week").contains(Duration.ofHours(12));
        for (String name : FILES) {
            assertThat(folder.resolve(name)).hasBinaryContent(released(name));
        }
    }

    @Test
    void aMissThatWasTimedAYearAheadIsDue() {
        assertThat(store(NOON.minus(Duration.ofDays(365)), "Europe/Berlin")
                        .read()
                        .due())
                .hasSize(6);
    }

    @Test
    void aPuzzleThatHasLeftItsPackStillHasItsCardAndCountsForItsThemes() throws IOException {
        String id = "best 1xxoxxx/1xxxx1o/1xoooo1/2oo3/7/7/x5o x";
        Files.delete(folder.resolve("drills.jsonl"));
        Files.writeString(
                folder.resolve("puzzle-progress.jsonl"),
                "{\"version\":1,\"puzzle\":\"" + id + "\",\"difficulty\":1250,\"solved\":false}");

        Progress progress = store(NOON, "Europe/Berlin").read();

        assertThat(CATALOGUE.all()).noneMatch(entry -> entry.id().equals(id));
        assertThat(progress.due()).singleElement().satisfies(card -> {
            assertThat(card.id()).isEqualTo(id);
            assertThat(card.turns()).map(Line::display).containsExactly("b2");
        });
        assertThat(PuzzleScore.byIdea(CATALOGUE, progress.puzzles(), TestGames.MODULES))
                .hasSize(3)
                .containsEntry(
                        TestGames.MODULES
                                .get(Ataxx.GAME)
                                .ideas()
                                .withId("sealing-off")
                                .orElseThrow(),
                        new PuzzleScore(0, 1));
    }

    @Test
    void attemptsWithNoTimeCountForTheirThemes() throws IOException {
        Idea idea = TestGames.MODULES.get(Ataxx.GAME).ideas().all().get(0);
        List<PuzzleHistory.Attempt> attempts = CATALOGUE.all().stream()
                .filter(entry -> entry.puzzle().game().equals(Ataxx.GAME)
                        && entry.puzzle().shows(idea))
                .limit(3)
                .map(entry -> new PuzzleHistory.Attempt(entry.id(), entry.difficulty(), false, null))
                .toList();

        assertThat(PuzzleScore.byIdea(CATALOGUE, new PuzzleHistory(attempts), TestGames.MODULES))
                .containsEntry(idea, new PuzzleScore(0, 3));
    }
}
