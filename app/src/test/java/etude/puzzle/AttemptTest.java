package etude.puzzle;

import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.moves;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Move;
import etude.puzzle.Attempt.Stage;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AttemptTest {
    private final PuzzleSearch oracle = Fixtures.oracle();
    private final Attempt ataxx = Attempt.at(puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "", "Mind the corner."));
    private final Attempt tzaar = Attempt.at(puzzle(TZAAR_WIN_IN_2, Goal.WIN, 2, ""));

    @Test
    void aTzaarTurnIsJudgedOnlyWhenItIsComplete() {
        Attempt half = play(tzaar, "c4e6");

        assertThat(half.stage()).isEqualTo(Stage.TO_PLAY);
        assertThat(half.takeBack("")).isEqualTo(tzaar);
        assertThat(play(half, "pass").stage()).isEqualTo(Stage.WRONG);
    }

    @Test
    void aWrongTryIsAMissAndASlowerWinIsNot() {
        assertThat(play(ataxx, "a1").takeBack("").missed()).isTrue();
        assertThat(play(ataxx, "a3c4").takeBack("")).isEqualTo(ataxx);
    }

    @Test
    void halfATurnIsNeverCalledRight() {
        Attempt second = play(play(tzaar, "b2c3"), "i2f2");
        Move first = second.position().legalMoves().stream()
                .filter(move -> !second.position().play(move).isOver())
                .findFirst()
                .orElseThrow();

        assertThat(second.feedback().verdict()).isEqualTo("Right so far");
        assertThat(second.play(first).feedback().verdict()).isEqualTo("Finish your turn");
    }

    @Test
    void countsTheTurnsDown() {
        Attempt second = play(ataxx, "c4");
        Attempt last = play(second, solution(second).get(0).text());

        assertThat(second.turnsLeft()).isEqualTo(1);
        assertThat(second.turnStart()).isEqualTo(second.position());
        assertThat(last.stage()).isEqualTo(Stage.SOLVED);
        assertThat(last.missed()).isFalse();
    }

    @Test
    void hintsComeInSteps() {
        List<String> hints = new ArrayList<>();
        Attempt attempt = ataxx;
        for (int i = 0; i < 5; i++) {
            attempt = attempt.hinted(solution(attempt));
            hints.add(attempt.message());
        }

        assertThat(hints).startsWith("Mind the corner.", "Look at d4.", "Play c4.");
        assertThat(hints.get(3)).startsWith("The line is c4, ").isEqualTo(hints.get(4));
        assertThat(attempt.missed()).isTrue();
    }

    @Test
    void aHintKeepsAGoodFirstActionInEitherOrderAndTakesBackABadOne() {
        List<Move> solution = moves(tzaar.position(), "b2c3 i2f2");

        assertThat(play(tzaar, "i2f2").hinted(solution).message()).isEqualTo("Look at B2.");
        assertThat(play(tzaar, "b2c3").hinted(solution).message()).isEqualTo("Look at I2.");
        assertThat(play(tzaar, "c4e6").hinted(solution).moves()).isEmpty();
    }

    @Test
    void givingUpAfterAWrongTryShowsTheSolutionToTheEnd() {
        Attempt wrong = play(ataxx, "a1");
        Attempt shown = shown(wrong.givenUp(solution(wrong)));

        assertThat(shown.isFinished()).isTrue();
        assertThat(shown.position().status()).startsWith("Red wins");
    }

    private List<Move> solution(Attempt attempt) {
        return new PuzzleJudge(attempt.puzzle(), oracle).solution(attempt.turnStart(), attempt.turnsLeft());
    }

    private Attempt play(Attempt attempt, String move) {
        Attempt played = attempt.play(attempt.position().parseMove(move));
        return played.stage() != Stage.JUDGING
                ? played
                : shown(played.ruled(
                        new PuzzleJudge(played.puzzle(), oracle).rule(played.position(), played.turnsLeft() - 1)));
    }

    private static Attempt shown(Attempt attempt) {
        return attempt.toShow().isEmpty() ? attempt : shown(attempt.step());
    }
}
