package etude.practice.course;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.values.ValuedLine;
import etude.format.Formats;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.idea.IdeaCatalogue;
import etude.idea.PositionFacts;
import etude.module.GameModules;
import etude.practice.Grade;
import etude.practice.Grader;
import etude.practice.PuzzleCatalogue;
import etude.practice.progress.ProgressStore;
import etude.puzzle.AnswerKey;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.PuzzleSpec;
import etude.study.TreeTurn;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bundled lesson to what a puzzle is held to, and a little more. */
class CourseTest {
    private static final CourseCatalogue COURSES = new CourseCatalogue(TestGames.MODULES);
    private static final Grader PUPILS_GRADER = new Grader(TestGames.MODULES::explainer);

    /** Leaves the grader only the turns that may be good. */
    private static final GameModules FIRST_LOOK = new GameModules(TestGames.MODULES.all(), 10_000);

    private static final long PROOF_NODES = 20_000_000;

    static List<Game> games() {
        return TestGames.GAMES.all();
    }

    @ParameterizedTest
    @MethodSource("games")
    void itHasTheRulesThenEveryIdeaThenThreePlans(Game game) throws IOException {
        Course course = COURSES.of(game);

        assertThat(course.lessons()).map(Lesson::section).isSorted().contains(Lesson.Section.values());
        assertThat(course.lessons()).map(Lesson::title).doesNotHaveDuplicates();
        assertThat(course.lessons()).flatMap(Lesson::tasks).map(LessonTask::id).doesNotHaveDuplicates();
        assertThat(course.lessonsIn(Lesson.Section.IDEAS))
                .map(lesson -> lesson.idea().orElseThrow())
                .containsExactlyInAnyOrderElementsOf(
                        TestGames.MODULES.get(game).ideas().all());
        assertThat(course.lessonsIn(Lesson.Section.IDEAS))
                .allSatisfy(lesson -> assertThat(lesson.tasks()).hasSizeBetween(2, 3));
        assertThat(course.lessonsIn(Lesson.Section.PLANS)).hasSize(3);
    }

    @ParameterizedTest
    @MethodSource("games")
    void noOtherTurnDoesAsWellByAnotherIdea(Game game) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Lesson lesson : COURSES.of(game).lessons()) {
            lesson.tasks().forEach(task -> faults.addAll(faultsOf(task.chapter(), lesson.idea())));
        }
        assertThat(faults).isEmpty();
    }

    /** The verifier has found such a turn far ahead. Here no rival may be graded as good, and the lesson's idea must be the cause. */
    @ParameterizedTest
    @MethodSource("games")
    void aBestTurnIsTheOnlyGoodOneAndIsBestByItsIdea(Game game) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Lesson lesson : COURSES.of(game).lessons()) {
            lesson.tasks().stream()
                    .flatMap(task -> Puzzle.of(task.chapter()).stream())
                    .filter(puzzle -> puzzle.goal() == PuzzleSpec.Goal.BEST)
                    .forEach(puzzle -> faults.addAll(faultsOfBestTurn(puzzle, lesson.idea())));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theCheckFindsAnEqualTurnAndAnotherIdea() {
        IdeaCatalogue ideas = TestGames.MODULES.get(Ataxx.GAME).ideas();
        Puzzle twoWins = Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, PuzzleSpec.Goal.BEST, 1, "b1c3");
        Puzzle cloneWins = Fixtures.puzzle("xoxoo/ox1xx/oooxx/ooooo/xoxox x 0 20", PuzzleSpec.Goal.BEST, 1, "c4");

        assertThat(faultsOfBestTurn(twoWins, Optional.empty()))
                .singleElement()
                .asString()
                .endsWith("does as well");
        assertThat(faultsOfBestTurn(cloneWins, ideas.withId("clone-first"))).isEmpty();
        assertThat(faultsOfBestTurn(cloneWins, ideas.withId("right-jumper")))
                .singleElement()
                .asString()
                .endsWith("by another idea");
    }

    private static List<String> faultsOfBestTurn(Puzzle task, Optional<Idea> idea) {
        Explainer explainer = FIRST_LOOK.explainer(task.game());
        Line key = task.key().orElseThrow();
        List<TreeTurn> written = TreeTurn.below(task.start(), task.chapter().root());
        List<TreeTurn> right = TreeTurn.rightAmong(written);
        Stream<Line> runnerUp =
                explainer.assessor().search(() -> false).bestLines(task.start(), right.size() + 1).stream()
                        .map(ValuedLine::turn)
                        .filter(turn -> TreeTurn.madeBy(turn, right).isEmpty())
                        .limit(1);
        ValuedLine keyValue = explainer.value(key, () -> false);
        List<Grade> rivals = Stream.concat(
                        runnerUp,
                        written.stream().filter(TreeTurn::markedAsError).map(TreeTurn::turn))
                .map(turn -> new Grade(Explanation.of(explainer.value(turn, () -> false), keyValue)))
                .toList();

        String name = task.chapter().name() + ": ";
        List<String> faults = new ArrayList<>();
        rivals.stream()
                .filter(Grade::isGood)
                .map(rival -> rival.explanation().played().turn())
                .filter(turn ->
                        !PUPILS_GRADER.gradeBeside(turn, key, Monitor.NONE).isRefuted())
                .forEach(turn -> faults.add(name + turn.display() + " does as well"));
        idea.filter(one ->
                        !one.isShownBy(keyValue.line()) && rivals.stream().noneMatch(rival -> tellsApart(one, rival)))
                .ifPresent(one -> faults.add(name + key.display() + " is best by another idea"));
        return faults;
    }

    private static boolean tellsApart(Idea idea, Grade rival) {
        return rival.explanation()
                .withReasons(new IdeaCatalogue(List.of(idea)), PositionFacts.NONE)
                .idea()
                .isPresent();
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePlansPuzzlesAreSound(Game game) throws IOException {
        assertThat(COURSES.of(game).lessonsIn(Lesson.Section.PLANS).stream()
                        .flatMap(lesson -> lesson.tasks().stream())
                        .flatMap(task -> Puzzle.of(task.chapter()).stream()))
                .isNotEmpty()
                .allSatisfy(puzzle -> assertThat(
                                PuzzleVerifier.verify(puzzle, Fixtures.search()).isSound())
                        .as(puzzle.chapter().name())
                        .isTrue());
    }

    @Test
    void theCheckFindsASecondSolution() {
        // The task is to leave White no capture, but Black can also take both Tzarras.
        Chapter task = Fixtures.puzzle(
                        "t..../....T./......./......../.Z5.....T/.T....../.TR3.z2../r3.R..z2/T.... b first",
                        PuzzleSpec.Goal.WIN,
                        1,
                        "h1g2 g2g3")
                .chapter();

        assertThat(faultsOf(task, TestGames.MODULES.get(Tzaar.GAME).ideas().withId("out-of-captures")))
                .anyMatch(fault -> fault.contains("H1×H3 H3×G3"));
    }

    /**
     * At each of the pupil's turns, one that does as well must be in the lesson as a right turn. One that wins at once is taken
     * in any case, so it is enough if it ends the game as the lesson does, or shows its idea.
     */
    private static List<String> faultsOf(Chapter task, Optional<Idea> idea) {
        List<String> faults = new ArrayList<>();
        PuzzleSearch search = Fixtures.search();
        Line main = new Line(task.start(), task.root().mainLine());
        String ending = main.end().status();
        for (int index = 0; index < main.turns().size(); index += 2) {
            Line lead = main.firstTurns(index);
            List<TreeTurn> right = TreeTurn.rightAmong(TreeTurn.below(
                    lead.end(), task.root().find(MovePath.of(lead.moves())).orElseThrow()));
            for (Line turn : asGood(task, lead.end(), index / 2, search)) {
                boolean sameIdea = turn.endsInWin()
                        && (turn.end().status().equals(ending)
                                || idea.filter(one -> one.isShownBy(lead.then(turn.moves())))
                                        .isPresent());
                if (!sameIdea && TreeTurn.madeBy(turn, right).isEmpty()) {
                    faults.add(task.name() + ", turn " + (index / 2 + 1) + ": " + turn.display() + " does as well");
                }
            }
        }
        return faults;
    }

    private static List<Line> asGood(Chapter task, Position position, int turnsPlayed, PuzzleSearch search) {
        return Puzzle.of(task)
                .filter(puzzle -> puzzle.goal() == PuzzleSpec.Goal.WIN
                        || (puzzle.goal() == PuzzleSpec.Goal.DEFEND && turnsPlayed == 0))
                .map(puzzle -> AnswerKey.rightTurns(puzzle, position, puzzle.turns() - turnsPlayed, search, PROOF_NODES)
                        .orElseThrow())
                .orElseGet(() -> Line.turnsFrom(position).stream()
                        .filter(Line::endsInWin)
                        .toList());
    }

    @Test
    void itGoesOnFromTheLessonThatWasWorkedOnLast(@TempDir Path folder) throws IOException {
        Course course = COURSES.of(Ataxx.GAME);
        Formats formats = TestGames.MODULES.formats();
        ProgressStore store =
                new ProgressStore(folder, formats, new PuzzleCatalogue(formats), Clock.systemUTC(), warning -> {
                    throw new AssertionError(warning);
                });
        Lesson begun = course.lessonsIn(Lesson.Section.IDEAS).get(0);
        assertThat(course.toDo(store.read())).isEqualTo(course.lessons());

        store.passTask(begun.tasks().get(0).id());
        assertThat(course.toDo(store.read()))
                .startsWith(begun)
                .contains(course.lessons().get(0));
        assertThat(begun.resumeAt(store.read())).isEqualTo(begun.tasks().get(1));

        begun.tasks().forEach(task -> store.passTask(task.id()));
        assertThat(course.toDo(store.read()))
                .startsWith(course.lessonsIn(Lesson.Section.IDEAS).get(1))
                .doesNotContain(begun);
    }
}
