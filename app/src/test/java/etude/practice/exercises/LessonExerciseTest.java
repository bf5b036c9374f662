package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.chapter;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.practice.BundledStudies;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.course.LessonTask;
import etude.study.Chapter;
import etude.study.TreeTurn;
import etude.study.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonExerciseTest extends ExerciseFixture {
    private static List<Chapter> course(String name) throws IOException {
        return BundledStudies.read(name, TestGames.MODULES.formats().reader()).chapters();
    }

    @Test
    void keepsItsAnswerBackAndRepliesToWrongAndRightTurns() throws Exception {
        Exercise course = ExerciseSeries.ofLessons(context, course("ataxx-rules"), 1);
        assertThat(course.prompt().shapes()).isEmpty();
        take(course, Action.HINT);
        assertThat(course.prompt().shapes()).hasSize(1);
        take(course, Action.SKIP);

        play(course, "c2");
        assertThat(words(course)).startsWith("This clone turns only b3");
        take(course, Action.TRY_AGAIN);
        assertThat(play(course, "b1c3")).isEqualTo("Well done");
        assertThat(board(course)).isEqualTo("b1-c3, d2");
        assertThat(course.actions()).containsKeys(Action.NEXT, Action.PREVIOUS);
        assertThat(cards()).isEmpty();
    }

    @Test
    void aTurnThatTheAuthorDidNotExpectIsRefutedOrCalledGood() throws InterruptedException {
        Exercise lesson = new LessonExercise(context, chapter(Ataxx.GAME.parse(ATAXX_WIN_IN_2), "c4"));

        assertThat(play(lesson, "a1")).isEqualTo("That is not it");
        assertThat(lesson.prompt().line().end().isOver()).isTrue();
        assertThat(lesson.prompt().feedback().explanation().reasons()).isNotEmpty();

        take(lesson, Action.TRY_AGAIN);
        assertThat(play(lesson, "a3c4")).isEqualTo("A good turn");
        assertThat(words(lesson)).contains("not the point of this lesson");
        assertThat(lesson.isFinished()).isFalse();
        assertThat(lesson.actions()).containsKey(Action.TRY_AGAIN);
        assertThat(lesson.prompt().feedback().explanation()).isNull();
    }

    @Test
    void theAuthorsRefutationIsTheOnlyOne() throws InterruptedException {
        Position start = Ataxx.GAME.start();
        Exercise lesson = new LessonExercise(
                context,
                Trees.annotated(chapter(start, "f2", "g1e3 b2"), "g1e3", notes -> notes.withGlyphs(List.of(2))));

        assertThat(play(lesson, "g1e3")).isEqualTo("That is not it");
        assertThat(board(lesson)).isEqualTo("g1-e3, b2");
        assertThat(lesson.prompt().feedback().explanation()).isNull();
    }

    @Test
    void aMirrorImageIsRightAndTheLessonGoesOnAsWritten() throws InterruptedException {
        Exercise lesson = new LessonExercise(context, chapter(Ataxx.GAME.start(), "f2 a2 g2"));

        assertThat(play(lesson, "b6")).isEqualTo("Right");
        assertThat(board(lesson)).isEqualTo("f2, a2");
    }

    @Test
    void takesAnyTurnThatWinsAtOnce() throws InterruptedException {
        assertThat(play(new LessonExercise(context, chapter(Ataxx.GAME.parse(ATAXX_TWO_WINS_IN_1), "b1c3")), "e2c3"))
                .isEqualTo("Well done");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ataxx-rules", "tzaar-rules", "ataxx-strategy", "tzaar-strategy", "ataxx-plans", "tzaar-plans"})
    void everyBundledLessonHasATaskAndAClosingWord(String name) throws Exception {
        for (Chapter chapter : course(name)) {
            Exercise lesson = new LessonExercise(context, chapter);
            List<Move> line = chapter.root().mainLine();
            while (!lesson.isFinished()) {
                assertThat(lesson.prompt().captions().task()).hasSizeGreaterThan(20);
                play(lesson, line.get(lesson.prompt().line().moves().size()).text());
            }
            assertThat(words(lesson)).as(chapter.name()).isNotBlank();
            assertThat(lesson.prompt().captions().footnote()).isEqualTo("Model-written");
            assertThat(stored().hasPassed(LessonTask.of(chapter).id())).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ataxx-rules", "tzaar-rules", "ataxx-strategy", "tzaar-strategy", "ataxx-plans", "tzaar-plans"})
    void everyBundledLessonHintsAtItsOwnTurnAndAnswersItsWrongOnesInItsOwnWords(String name) throws Exception {
        for (Chapter chapter : course(name)) {
            Exercise lesson = new LessonExercise(context, chapter);
            List<String> hints = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                hints.add(take(lesson, Action.HINT));
            }
            assertThat(hints)
                    .as(chapter.name())
                    .contains("Play "
                            + chapter.start().display(chapter.root().mainLine().get(0)) + ".");
            assertThat(TreeTurn.below(chapter.start(), chapter.root()))
                    .as(chapter.name())
                    .filteredOn(TreeTurn::markedAsError)
                    .allMatch(wrong -> !wrong.comment().isBlank());
        }
    }
}
