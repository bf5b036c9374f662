package etude.practice.exercises;

import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.chapter;
import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.practice.Exercise;
import etude.practice.Exercise.Action;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessExerciseTest extends ExerciseFixture {
    @ParameterizedTest
    @CsvSource({"c4, c4, 3, 0", "c4, a3c4, 3, 0", "a1, c4, 3, 0", "c4, a1, 0, 1"})
    void aGuessThatIsAsGoodAsTheGamesTurnCounts(String game, String guess, int points, int cards)
            throws InterruptedException {
        Exercise guessing = new GuessExercise(context, chapter(Ataxx.GAME.parse(ATAXX_WIN_IN_2), game), 0);
        play(guessing, guess);

        assertThat(status(guessing)).contains(points + " of 3 points");
        assertThat(cards()).hasSize(cards);
    }

    @Test
    void beginsAtTheCursorAsTheSideToMove() throws InterruptedException {
        Exercise guessing = new GuessExercise(context, chapter(Ataxx.GAME.start(), "f2 b2 b6 f6"), 1);
        take(guessing, Action.SKIP);

        assertThat(board(guessing)).isEqualTo("f2, b2, b6");
        assertThat(play(guessing, "f6")).isEqualTo("The game ends here");
    }
}
