package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.Level;
import etude.analysis.SolverOptions;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import etude.study.Chapter;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class GameExerciseTest extends ExerciseFixture {
    private GameExercise game(Position start) {
        return new GameExercise(
                context, Line.at(start), start.sideToMove(), Level.BEGINNER, new SolverOptions(1, 1, 1));
    }

    private static Move any(Exercise game) {
        return game.prompt().line().end().legalMoves().get(0);
    }

    @Test
    void aTakeBackUndoesTheReplyAndTheUsersWholeTurn() throws InterruptedException {
        GameExercise game = game(Tzaar.GAME.start());
        play(game, any(game).text());
        SolverGame afterOpening = game.game();
        assertThat(afterOpening.line().moves()).hasSize(3);
        play(game, any(game).text());
        play(game, any(game).text());

        take(game, Action.TAKE_BACK);
        assertThat(game.game()).isEqualTo(afterOpening);
        take(game, Action.TAKE_BACK);
        assertThat(board(game)).isEmpty();
        assertThat(game.actions()).doesNotContainKey(Action.TAKE_BACK);
    }

    @Test
    void aReplyToAMoveThatWasTakenBackIsDropped() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.start());
        game.play(any(game));
        Runnable reply = deliveries.take();
        take(game, Action.TAKE_BACK);
        reply.run();

        assertThat(board(game)).isEmpty();
    }

    @Test
    void afterSwitchingSidesTheSolverMovesAndTheUserCannot() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.start());
        game.actions().get(Action.SWITCH_SIDES).run();
        game.play(any(game));
        assertThat(board(game)).isEmpty();
        settle();

        assertThat(game.game().user()).isEqualTo(Side.SECOND);
        assertThat(game.game().line().moves()).hasSize(1);
    }

    @Test
    void theCoachStopsAtABlunderKeepsTheBetterTurnBackAndLetsTheGameGoOn() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.parse(ATAXX_WIN_IN_2));
        game.setCoached(true);

        assertThat(play(game, "a1")).isEqualTo("That is a blunder");
        assertThat(board(game)).isEqualTo("a1");
        assertThat(words(game)).isEqualTo("That turns a won game into a lost one.");
        assertThat(game.prompt().feedback().hidesRival()).isTrue();
        assertThat(cards().get(0).turns()).map(Line::display).containsExactly("c4", "a1");

        take(game, Action.SHOW_BETTER);
        assertThat(game.prompt().feedback().hidesRival()).isFalse();
        take(game, Action.PLAY_ON);
        assertThat(game.game().line().moves()).hasSize(2);
    }

    @Test
    void aHintComesInTwoStepsAndTheCoachDoesNotGradeIt() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.parse(ATAXX_WIN_IN_2));
        game.setCoached(true);

        assertThat(take(game, Action.HINT)).isEqualTo("Look at d4.");
        assertThat(take(game, Action.HINT)).isEqualTo("Play c4.");
        assertThat(play(game, "c4")).isEqualTo("Your turn");
        assertThat(searches).as("the hint's alone").hasValue(1);
    }

    @Test
    void theCoachLetsAGoodTurnPass() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.parse(ATAXX_WIN_IN_2));
        game.setCoached(true);

        assertThat(play(game, "c4")).isEqualTo("Your turn");
        assertThat(searches).hasValue(1);
        assertThat(cards()).isEmpty();
    }

    @Test
    void aResignationIsKeptAsAResultAndCanBeTakenBack() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.start());
        Function<GameExercise, Map<String, String>> tags =
                kept -> kept.game().asChapter(Level.CLUB, LocalDate.EPOCH).tags();
        play(game, "f2");
        SolverGame before = game.game();
        assertThat(tags.apply(game)).doesNotContainKey(Chapter.RESULT);

        take(game, Action.RESIGN);
        assertThat(tags.apply(game)).containsEntry(Chapter.RESULT, "0-1").containsEntry("Termination", "resignation");
        take(game, Action.TAKE_BACK);
        assertThat(game.game()).isEqualTo(before);
    }

    @Test
    void aWinIsKeptAsOne() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.parse(ATAXX_TWO_WINS_IN_1));

        assertThat(play(game, "b1c3")).isEqualTo("You win");
        assertThat(game.game().asChapter(Level.CLUB, LocalDate.EPOCH).tags()).containsEntry(Chapter.RESULT, "1-0");
    }

    @Test
    void aForcedPassIsNothingToTakeBack() throws InterruptedException {
        GameExercise game = game(Ataxx.GAME.parse("7/7/7/7/ooo4/ooo4/xoo4 x"));
        play(game, "0000");

        assertThat(game.actions()).doesNotContainKey(Action.TAKE_BACK);
    }
}
