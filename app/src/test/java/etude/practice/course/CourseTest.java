package etude.practice.course;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.Formats;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Idea;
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
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bundled lesson to what a puzzle is held to, and a little more. */
class CourseTest {
    private static final CourseCatalogue COURSES = new CourseCatalogue(TestGames.MODULES);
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
     * in any case, so it is enough if it ends the game as the lesson does, or shows its idea. A best turn is left to the verifier.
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
