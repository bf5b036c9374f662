package etude.workspace.drill;

import static etude.workspace.drill.TestDesk.take;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Recall.Grade;
import etude.study.Chapter;
import etude.workspace.StudyFiles;
import etude.workspace.drill.Drill.Offer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class DrillsTest {
    private static final Position WIN_IN_2 = Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2);
    private final TestDesk test = new TestDesk();

    @Test
    void aRehearsalGoesThroughEveryVariationFromWhereItBranches() throws InterruptedException {
        Drill drill =
                Rehearsal.of(test.desk, Fixtures.chapter(Ataxx.GAME.start(), "f2 b2 b6", "f2 f6 e3", "f2 g6", "g2"));

        assertThat(test.play(drill, "f2 b6")).isEqualTo("Line complete");
        assertThat(drill.prompt().tally()).isEqualTo("Line 1 of 3");
        take(drill, Offer.NEXT);
        assertThat(drill.prompt().line().display()).isEqualTo("f2, f6");
        test.play(drill, "e3");
        take(drill, Offer.NEXT);
        assertThat(test.play(drill, "f2")).isEqualTo("Right, but done already");
        assertThat(test.play(drill, "g2")).isEqualTo("Chapter complete");
        assertThat(drill.isFinished()).isTrue();
        assertThat(test.cards).isEmpty();
    }

    @Test
    void aMissedTurnBecomesOneCardThatAsksForItAgain() throws InterruptedException {
        Chapter chapter = Fixtures.chapter(Ataxx.GAME.start(), "f2 b2 b6 f6");
        Drill drill = Rehearsal.of(test.desk, chapter);
        take(drill, Offer.SWITCH_SIDES);

        assertThat(test.play(drill, "b2 a2")).isEqualTo("Not in the chapter");
        take(drill, Offer.HINT);
        test.play(drill, "f6");
        assertThat(drill.prompt().feedback().words().text()).startsWith("1 of 2 turns right");

        Card card = test.cards.get(0);
        Drill again = Series.ofCards(test.desk, List.of(card));
        assertThat(test.play(again, "f6")).isEqualTo("Right");
        assertThat(again.isFinished()).isTrue();
        assertThat(test.grades).containsExactly(Grade.MISSED, Grade.PASSED);

        assertThat(card.isOutdatedBy(chapter.withName("Renamed"))).isFalse();
        assertThat(card.isOutdatedBy(chapter.withRoot(
                        Fixtures.chapter(chapter.start(), "f2 b2 b6 a2").root())))
                .isTrue();
        assertThat(card.isOutdatedBy(Fixtures.chapter(chapter.start(), "g2"))).isFalse();
    }

    @Test
    void aTurnOfTwoActionsMayComeInEitherOrderAndAHopelessFirstOneIsStopped() throws InterruptedException {
        Drill drill = Rehearsal.of(test.desk, Fixtures.chapter(Tzaar.GAME.parse(Fixtures.TZAAR_WIN_IN_2), "b2c3 i2f2"));

        assertThat(test.play(drill, "c4e6")).isEqualTo("Not in the chapter");
        take(drill, Offer.RETRY);
        assertThat(test.play(drill, "i2f2")).isEqualTo("Finish your turn");
        assertThat(test.play(drill, "b2c3")).isEqualTo("Chapter complete");
    }

    @ParameterizedTest
    @CsvSource({"c4, c4, 3 of 3", "c4, a3c4, 3 of 3", "a1, c4, 3 of 3", "c4, a1, 0 of 3"})
    void aGuessThatIsAsGoodAsTheGamesTurnCounts(String game, String guess, String score) throws InterruptedException {
        Drill drill = new Guessing(test.desk, Fixtures.chapter(WIN_IN_2, game), 0);
        test.play(drill, guess);

        assertThat(drill.prompt().tally()).endsWith(score + " points");
        assertThat(test.cards).hasSize(score.startsWith("0") ? 1 : 0);
    }

    @Test
    void guessingBeginsAtTheCursorAsTheSideToMove() {
        Drill drill = new Guessing(test.desk, Fixtures.chapter(Ataxx.GAME.start(), "f2 b2 b6 f6"), 1);
        take(drill, Offer.SKIP);

        assertThat(drill.prompt().line().display()).isEqualTo("f2, b2, b6");
    }

    @Test
    void aReviewedMistakeIsCorrectedByAnySoundTurnAndOnlyTheFirstAnswerCounts() throws InterruptedException {
        Drill drill = Series.ofMistakes(test.desk, Correction.cardsOf(Fixtures.reviewed(WIN_IN_2, "a1")));

        assertThat(test.play(drill, "a1")).isEqualTo("The same again");
        assertThat(drill.prompt().feedback().hasSecret()).isTrue();
        take(drill, Offer.RETRY);
        assertThat(test.play(drill, "d2c4")).isEqualTo("Well found");
        assertThat(test.grades).containsExactly(Grade.MISSED);
    }

    @Test
    void aLessonKeepsItsAnswerBackAndRepliesToWrongAndRightTurns() throws Exception {
        Drill course = Series.ofLessons(test.desk, course("ataxx-rules"), 1, lesson -> Optional.empty());
        assertThat(course.prompt().shapes()).isEmpty();
        take(course, Offer.HINT);
        assertThat(course.prompt().shapes()).hasSize(1);
        take(course, Offer.SKIP);

        test.play(course, "c2");
        assertThat(course.prompt().feedback().words().text()).startsWith("This clone turns only b3");
        take(course, Offer.RETRY);
        assertThat(test.play(course, "b1c3")).isEqualTo("Well done");
        assertThat(course.prompt().line().display()).isEqualTo("b1-c3, d2");
        assertThat(course.offers()).containsKey(Offer.NEXT);
    }

    @Test
    void aLessonTakesAnyTurnThatWinsAtOnce() throws Exception {
        assertThat(test.play(new Lesson(course("tzaar-strategy").get(0)), "h1i1 i1g3"))
                .isEqualTo("Well done");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ataxx-rules", "tzaar-rules", "ataxx-strategy", "tzaar-strategy"})
    void everyBundledLessonHasATaskAndAClosingWord(String name) throws Exception {
        for (Chapter chapter : course(name)) {
            Lesson lesson = new Lesson(chapter);
            List<Move> line = chapter.root().mainLine();
            while (!lesson.isFinished()) {
                assertThat(lesson.prompt().task()).hasSizeGreaterThan(20);
                test.play(
                        lesson, line.get(lesson.prompt().line().moves().size()).text());
            }
            assertThat(lesson.prompt().feedback().words().text())
                    .as(chapter.name())
                    .isNotBlank();
            assertThat(lesson.prompt().tally()).isEqualTo("Model-written");
        }
    }

    private static List<Chapter> course(String name) throws IOException {
        return StudyFiles.bundled(name, TestGames.MODULES.formats().reader()).chapters();
    }
}
