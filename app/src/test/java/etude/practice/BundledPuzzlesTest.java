package etude.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.ReadResult;
import etude.game.Game;
import etude.game.Line;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Idea;
import etude.puzzle.Difficulty;
import etude.puzzle.Fixtures;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessReport;
import etude.search.proof.Prover;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.PuzzleSpec.Goal;
import etude.study.Study;
import etude.study.TreeTurn;
import etude.task.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BundledPuzzlesTest {
    /** From each pack. {@code etude puzzles verify} proves them all. */
    private static final int SAMPLE = 25;

    private static final int BEST_TURNS_SAMPLE = 4;

    private static final Map<String, Study> STUDIES = new ConcurrentHashMap<>();

    private final PuzzleSearch search = Fixtures.search();

    static List<Game> games() {
        return TestGames.GAMES.all();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSampleOfTheWinsAndDefencesIsProvenAgain(Game game) throws IOException {
        List<Puzzle> provable = new ArrayList<>(Puzzle.allIn(read(game, "puzzles")));
        provable.removeIf(puzzle -> !puzzle.spec().isProvable());
        Collections.shuffle(provable, new Random(Long.getLong("etude.seed", 1)));

        assertThat(provable).hasSizeGreaterThan(150);
        assertThat(provable.subList(0, SAMPLE)).allSatisfy(this::isProven);
    }

    /** A new evaluation model can raise doubts, and then the whole pack needs verifying again. */
    @ParameterizedTest
    @MethodSource("games")
    void aSampleOfTheBestTurnsIsNotDoubted(Game game) throws IOException {
        List<Puzzle> estimated = new ArrayList<>(Puzzle.allIn(read(game, "puzzles")));
        estimated.removeIf(puzzle -> puzzle.spec().isProvable());
        Collections.shuffle(estimated, new Random(Long.getLong("etude.seed", 1)));

        assertThat(estimated.subList(0, BEST_TURNS_SAMPLE))
                .allSatisfy(puzzle -> assertThat(
                                PuzzleVerifier.verify(puzzle, search).findings())
                        .as(puzzle.chapter().name())
                        .isEmpty());
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePackIsLargeAndVaried(Game game) throws IOException {
        List<Puzzle> pack = Puzzle.allIn(read(game, "puzzles"));

        assertThat(pack)
                .hasSizeGreaterThanOrEqualTo(2000)
                .allMatch(puzzle -> puzzle.solution().isPresent());
        assertThat(pack).map(puzzle -> Puzzle.fingerprint(puzzle.start())).doesNotHaveDuplicates();
        assertThat(pack)
                .map(Puzzle::shortGoal)
                .contains("Win in 1", "Win in 2", "Win in 3", "Defend", "Best turn")
                .contains("Win in " + Fixtures.tactics(game).longestClearWin());
        assertThat(pack)
                .map(puzzle -> Difficulty.of(puzzle.spec().difficulty()))
                .contains(Difficulty.values());
        assertThat(pack)
                .flatMap(puzzle -> puzzle.spec().themes())
                .containsAll(TestGames.MODULES.get(game).ideas().all().stream()
                        .filter(Idea::hasPuzzles)
                        .map(Idea::id)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("games")
    void theMiddlegameAndTheThemesAreWellStocked(Game game) throws IOException {
        List<Puzzle> pack = Puzzle.allIn(read(game, "puzzles"));
        Map<String, Long> themes = pack.stream()
                .flatMap(puzzle -> puzzle.spec().themes().stream())
                .collect(Collectors.groupingBy(theme -> theme, Collectors.counting()));

        assertThat(pack)
                .filteredOn(puzzle -> Fixtures.tactics(game).isMiddlegame(puzzle.start()))
                .hasSizeGreaterThan(pack.size() / 3);
        assertThat(themes.values()).filteredOn(count -> count >= 30).hasSizeGreaterThanOrEqualTo(8);
        assertThat(tacticalLessons(game))
                .allMatch(lesson -> themes.get(lesson.tags().get("Theme")) >= 20);
    }

    /** The hash is that of the sorted ids in commit 7e166f8, whose packs hold all that were released before. */
    @ParameterizedTest
    @CsvSource({"ataxx, 1021, 803857995", "tzaar, 1020, 675351957"})
    void everyReleasedPuzzleIsInItsPackOrRetired(String game, int lastNumber, int hash) throws IOException {
        List<Chapter> known = new ArrayList<>();
        for (String kind : List.of("-puzzles", "-retired")) {
            known.addAll(BundledStudies.chapters(
                    game + kind, TestGames.MODULES.formats().reader()));
        }
        List<String> released = known.stream()
                .filter(chapter -> Integer.parseInt(chapter.name().replaceAll("\\D", "")) <= lastNumber)
                .map(chapter -> PuzzleEntry.of(new Puzzle(chapter)).id())
                .distinct()
                .sorted()
                .toList();

        assertThat(released.size()).as("was the pack pruned without --retired?").isEqualTo(1020);
        assertThat(released.hashCode()).isEqualTo(hash);
    }

    /** Nothing can be proven of a placement, so its lessons have no goal and no puzzles. */
    private List<Chapter> tacticalLessons(Game game) throws IOException {
        return read(game, "strategy").chapters().stream()
                .filter(lesson -> !lesson.tags().get("Theme").startsWith("placement"))
                .toList();
    }

    @Test
    void everyAtaxxPuzzleHasAnIdeaAndEveryIdeaALessonAndItsShareOfThePack() throws IOException {
        List<Puzzle> pack = Puzzle.allIn(read(Ataxx.GAME, "puzzles"));
        Lessons lessons = new Lessons(read(Ataxx.GAME, "strategy").chapters());

        assertThat(pack).noneMatch(puzzle -> puzzle.spec().themes().isEmpty());
        assertThat(Fixtures.tactics(Ataxx.GAME).ideas().all()).allSatisfy(idea -> {
            assertThat(pack).filteredOn(puzzle -> puzzle.shows(idea)).hasSizeBetween(20, pack.size() * 35 / 100);
            assertThat(lessons.on(idea)).hasSizeBetween(2, 3);
        });
    }

    @Test
    void ataxxComesWithObstaclesAndInSeveralSizes() throws IOException {
        List<Setup> boards = Puzzle.allIn(read(Ataxx.GAME, "puzzles")).stream()
                .map(puzzle -> puzzle.start().setup())
                .toList();

        assertThat(boards).anyMatch(board -> board.pieces().containsValue(Ataxx.OBSTACLE));
        assertThat(boards).map(board -> board.cells().size()).contains(25, 36, 49, 64);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theLessonsExercisesAreSound(Game game) throws IOException {
        assertThat(Puzzle.allIn(read(game, "rules"))).isNotEmpty().allSatisfy(this::isProven);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theStrategyCourseIsProvenAndLeadsToPuzzles(Game game) throws IOException {
        List<String> themes =
                Fixtures.tactics(game).ideas().all().stream().map(Idea::id).toList();
        for (Chapter lesson : tacticalLessons(game)) {
            Puzzle puzzle = new Puzzle(lesson);
            List<TreeTurn> turns = TreeTurn.below(lesson.start(), lesson.root());
            assertThat(PuzzleVerifier.verify(puzzle, search).isSound())
                    .as(lesson.name())
                    .isTrue();
            assertThat(themes).contains(lesson.tags().get("Theme"));
            turns.stream().filter(TreeTurn::markedAsError).forEach(wrong -> {
                assertThat(new PuzzleTurnChecker(puzzle, search, new Grader(TestGames.MODULES::explainer), Monitor.NONE)
                                .check(Line.at(puzzle.start()), wrong.turn())
                                .judged()
                                .decision())
                        .as(lesson.name())
                        .isIn(JudgedTurn.Decision.WRONG, JudgedTurn.Decision.SLOWER, JudgedTurn.Decision.NOT_IN_TIME);
                TreeTurn reply =
                        TreeTurn.below(wrong.turn().end(), wrong.node()).get(0);
                if (reply.comment().endsWith("wins.") || reply.comment().endsWith("loses.")) {
                    assertThat(winner(reply.turn().end()))
                            .as(reply.comment())
                            .isEqualTo(puzzle.hero().opponent());
                }
            });
            Line main = puzzle.solution().orElseThrow();
            if (puzzle.goal() == Goal.WIN) {
                assertThat(main.end().outcome().map(Outcome::winner))
                        .as(lesson.name())
                        .contains(puzzle.hero());
            }
            if (lesson.root()
                    .find(MovePath.of(main.moves()))
                    .orElseThrow()
                    .notes()
                    .comment()
                    .contains(" win")) {
                assertThat(winner(main.end())).as(lesson.name()).isEqualTo(puzzle.hero());
            }
        }
    }

    private static Side winner(Position position) {
        Verdict verdict = new Prover(4).solve(position, 8, Long.MAX_VALUE, () -> false);
        assertThat(verdict.isDecisive()).isTrue();
        return verdict.kind() == Verdict.Kind.WIN
                ? position.sideToMove()
                : position.sideToMove().opponent();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSampleGameIsPlayedToItsEnd(Game game) throws IOException {
        Chapter sample = read(game, "sample").chapters().get(0);

        assertThat(sample.start().playAll(sample.root().mainLine()).isOver()).isTrue();
    }

    /** Every forced win that the notes speak of, by the number of main-line moves that lead to it. */
    @ParameterizedTest
    @CsvSource({
        "ataxx, 48, '', LOSS, 5",
        "ataxx, 48, f1, WIN, 3",
        "ataxx, 48, f3e1, WIN, 5",
        "ataxx, 48, d1f1, WIN, 5",
        "ataxx, 49, '', WIN, 4",
        "tzaar, 43, '', WIN, 3",
        "tzaar, 43, a5c5 c7d8, LOSS, 2",
        "tzaar, 45, '', WIN, 3"
    })
    void theSampleGamesVerdictsAreProven(String game, int played, String then, Verdict.Kind kind, int turns)
            throws IOException {
        Chapter sample = read(TestGames.GAMES.byId(game).orElseThrow(), "sample")
                .chapters()
                .get(0);
        Position branch = sample.start().playAll(sample.root().mainLine().subList(0, played));

        Verdict verdict =
                new Prover(4).solve(branch.playAll(Fixtures.moves(branch, then)), turns, Long.MAX_VALUE, () -> false);

        assertThat(verdict).isEqualTo(new Verdict(kind, turns, true));
    }

    private void isProven(Puzzle puzzle) {
        SoundnessReport report = PuzzleVerifier.verify(puzzle, search);

        assertThat(report.isSound())
                .as("%s: %s", puzzle.chapter().name(), report.findings())
                .isTrue();
        assertThat(puzzle.goal() != Goal.WIN || puzzle.solution().orElseThrow().endsInWin())
                .isTrue();
    }

    private static Study read(Game game, String kind) throws IOException {
        String name = "/etude/bundled/" + game.id() + "-" + kind + ".etude.json";
        if (!STUDIES.containsKey(name)) {
            STUDIES.put(name, read(name));
        }
        return STUDIES.get(name);
    }

    private static Study read(String name) throws IOException {
        try (InputStream file = PuzzleEntry.class.getResourceAsStream(name)) {
            ReadResult reading = TestGames.MODULES.formats().reader().read(file.readAllBytes(), name);
            assertThat(reading.warnings()).isEmpty();
            return reading.study();
        }
    }
}
