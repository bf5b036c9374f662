package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.chapter;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.practice.Repertoire;
import etude.practice.progress.Card;
import etude.study.Chapter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinesExerciseTest extends ExerciseFixture {
    private Exercise lines(String... lines) {
        return lines(chapter(Ataxx.GAME.start(), lines));
    }

    private Exercise lines(Chapter chapter) {
        return new LinesExercise(context, chapter, new Repertoire(List.of(chapter)));
    }

    private void missByAHint(Exercise exercise) throws InterruptedException {
        take(exercise, Action.HINT);
    }

    /** Only a miss comes back within the day. */
    private List<Card> missed() {
        startAfter(Duration.ofMinutes(11));
        return context.store().read().due();
    }

    @Test
    void aTurnThatWasRightComesBackAtGrowingIntervalsUntilItIsLearnt() throws InterruptedException {
        int day = 0;
        for (int wait : List.of(1, 3, 7, 21)) {
            play(lines("f2"), "f2");
            startAfter(Duration.ofDays(day + wait - 1));
            assertThat(context.store().read().due()).isEmpty();
            day += wait;
            startAfter(Duration.ofDays(day));
            assertThat(context.store().read().due()).hasSize(1);
        }
        play(lines("f2"), "f2");
        play(lines("f2"), "f2");
        assertThat(cards()).isEmpty();
    }

    @Test
    void goesThroughEveryVariationFromWhereItBranches() throws InterruptedException {
        Exercise lines = lines("f2 b2 b6", "f2 a2 e3", "f2 g6", "g2");

        assertThat(play(lines, "f2 b6")).isEqualTo("Line complete");
        assertThat(status(lines)).containsExactly("Line 1 of 3");
        take(lines, Action.NEXT);
        assertThat(board(lines)).isEqualTo("f2, a2");
        play(lines, "e3");
        take(lines, Action.NEXT);
        assertThat(play(lines, "f2")).isEqualTo("Right, but done already");
        assertThat(play(lines, "g2")).isEqualTo("Chapter complete");
        assertThat(lines.isFinished()).isTrue();
        assertThat(missed()).isEmpty();
    }

    @Test
    void aMissedTurnBecomesOneCardThatAsksForItAgain() throws InterruptedException {
        Exercise lines = lines("f2 b2 b6 f6");
        take(lines, Action.SWITCH_SIDES);

        assertThat(play(lines, "b2 a2")).isEqualTo("Not in the chapter");
        take(lines, Action.HINT);
        play(lines, "f6");
        assertThat(words(lines)).startsWith("1 of 2 turns right");

        startAfter(Duration.ofHours(1));
        Exercise revision =
                ExerciseSeries.ofCards(context, context.store().read().due());
        assertThat(play(revision, "f6")).isEqualTo("Right");
        assertThat(revision.isFinished()).isTrue();
        assertThat(context.store().read().due()).isEmpty();
    }

    @Test
    void aTurnThatTheChapterPlaysAfterAnotherOrderOfMovesIsRight() throws InterruptedException {
        Exercise lines = lines("f2 a2 g2 b2 f1", "f2 b2 g2 a2 f3");

        assertThat(play(lines, "f2 g2 f3")).isEqualTo("Line complete");
        take(lines, Action.NEXT);
        play(lines, "f1");
        take(lines, Action.NEXT);
        assertThat(play(lines, "g2")).isEqualTo("Chapter complete");
        assertThat(status(lines)).containsExactly("Line 3 of 3");
        assertThat(missed()).isEmpty();
    }

    @Test
    void aMirrorImageIsRightAndTheLineGoesOnMirrored() throws InterruptedException {
        Exercise lines = lines("f2 a2 g1e3");

        assertThat(play(lines, "b6")).isEqualTo("Right");
        assertThat(words(lines)).contains("mirror image, f2");
        assertThat(board(lines)).isIn("b6, b1", "b6, g6");
        assertThat(play(lines, "a7c5")).isEqualTo("Chapter complete");
        assertThat(missed()).isEmpty();
    }

    @Test
    void aTzaarTurnMayComeInEitherOrder() throws InterruptedException {
        assertThat(play(lines(chapter(Tzaar.GAME.parse(TZAAR_WIN_IN_2), "b2c3 i2f2")), "i2f2 b2c3"))
                .isEqualTo("Chapter complete");
    }

    @Test
    void aMirroredPlacementKeepsItsType() throws InterruptedException {
        Position empty =
                Tzaar.GAME.parse("...../....../......./......../......../......../......./....../..... w place");
        Exercise lines = lines(chapter(empty, "Z@a1 R@b2 T@c3"));

        assertThat(play(lines, "Z@a5")).isEqualTo("Right");
        assertThat(lines.prompt().line().moves()).map(Move::text).containsExactly("Z@a5", "R@b5");
    }

    @Test
    void aBadTurnIsRefuted() throws InterruptedException {
        Exercise lines = lines(chapter(Ataxx.GAME.parse(ATAXX_WIN_IN_2), "c4"));
        play(lines, "a1");

        assertThat(lines.prompt().line().end().isOver()).isTrue();
        assertThat(lines.prompt().feedback().hidesRival()).isTrue();
    }

    @Test
    void practisingACopyThatPlaysOtherwiseLeavesACardAlone() throws InterruptedException {
        Chapter first = chapter(Ataxx.GAME.start(), "f2 a2 g2 b2");
        missByAHint(lines(first));
        List<Card> before = cards();

        startAfter(Duration.ofHours(1));
        play(lines(first.withRoot(chapter(first.start(), "g2 a2 f2 b2").root())), "g2 f2");

        assertThat(context.store().read().due()).hasSize(1).isEqualTo(before);
    }

    @Test
    void onePositionIsOneCardWhicheverFileOrImageItIsMissedIn() throws InterruptedException {
        for (String line : List.of("f2 a2 g2", "f2 a2 g2 b2", "b6 g6 a6")) {
            Exercise lines = lines(line);
            play(lines, line.substring(0, 2));
            missByAHint(lines);
        }

        assertThat(missed()).hasSize(1);
    }

    @Test
    void aDueCardIsPassedByPractisingItsChapter() throws InterruptedException {
        missByAHint(lines("f2 a2 g2"));
        startAfter(Duration.ofHours(1));
        play(lines("b6"), "b6");

        assertThat(context.store().read().due()).isEmpty();
        assertThat(cards()).hasSize(1);
    }

    @Test
    void aRepeatedPositionEndsTheLine() throws InterruptedException {
        Exercise lines = lines("g1g3 a1a3 g3g1 a3a1 f2");

        assertThat(play(lines, "g1g3 g3g1")).isEqualTo("Line complete");
        take(lines, Action.NEXT);
        assertThat(play(lines, "f2")).isEqualTo("Chapter complete");
    }
}
