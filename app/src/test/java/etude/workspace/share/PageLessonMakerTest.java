package etude.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.page.PageExercise.Challenge;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.practice.BundledStudies;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PageLessonMakerTest {
    private static List<Challenge> challenges(Chapter lesson) {
        return new PageLessonMaker(lesson, Fixtures.explainer(lesson.game()), Monitor.NONE)
                .lesson()
                .challenges();
    }

    private static List<Chapter> bundled(Game game, String part) throws IOException {
        return BundledStudies.chapters(
                game.id() + part, TestGames.MODULES.formats().reader());
    }

    @Test
    void theCoursesAreLessonsAndTheOtherBundledStudiesAreNot() throws IOException {
        for (Game game : TestGames.GAMES.all()) {
            for (String part : List.of("-rules", "-strategy", "-plans")) {
                assertThat(bundled(game, part)).isNotEmpty().allMatch(PageLessonMaker::looksLikeLesson);
            }
            for (String part : List.of("-sample", "-openings", "-puzzles")) {
                assertThat(bundled(game, part)).isNotEmpty().noneMatch(PageLessonMaker::looksLikeLesson);
            }
        }
    }

    @Test
    void aChapterWithATaskIsALessonUnlessItIsAGameOrAPuzzle() {
        Chapter lesson = PageFixtures.ataxxLesson();
        Chapter puzzle = lesson.withPuzzle(
                Fixtures.puzzle(lesson.start().text(), Goal.BEST, 0, "").spec());

        assertThat(lesson).matches(PageLessonMaker::looksLikeLesson);
        assertThat(List.of(
                        puzzle,
                        lesson.withTags(Map.of(Chapter.FIRST_PLAYER, "Anna")),
                        PageFixtures.commented(lesson, "", "")))
                .noneMatch(PageLessonMaker::looksLikeLesson);
    }

    @Test
    void aMirrorImageGoesOnFromTheLessonsOwnTurnAndAnotherGoodTurnIsNotCalledWrong() {
        Position start = Ataxx.GAME.start();
        Map<Position, Response> answers =
                challenges(PageFixtures.ataxxLesson()).get(0).answers();

        assertThat(answers).hasSameSizeAs(Line.turnsFrom(start));
        assertThat(answers.get(start.play("f2"))).satisfies(image -> {
            assertThat(image.kind()).isEqualTo(ResponseKind.GO_ON);
            assertThat(image.turn()).hasToString("[b6]");
            assertThat(image.text()).contains("mirror image, b6");
        });
        assertThat(answers.get(start.play("b7")).kind()).isEqualTo(ResponseKind.NOT_ASKED_FOR);
    }

    @Test
    void aBadTurnThatTheLessonDoesNotListIsCalledWrong() {
        Position start = PageFixtures.A_PIECE_TO_TURN;
        Challenge challenge = challenges(Fixtures.chapter(start, "b6")).get(0);

        assertThat(challenge.answers().get(start.play("a7c5")).kind()).isEqualTo(ResponseKind.WRONG);
    }

    @Test
    void aLessonMayAskForAFirstActionAlone() {
        Position start = TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2);
        Challenge challenge = challenges(Fixtures.chapter(start, "b2c3")).get(0);

        assertThat(challenge.answers().get(start.play("b2c3")).kind()).isEqualTo(ResponseKind.SOLVED);
        assertThat(challenge.firstStep().hints()).hasSize(2);
    }
}
