package etude.idea;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecurrenceTest {
    private static final Position RED = Ataxx.GAME.start();
    private static final Position BLUE = RED.play(RED.parseMove("f2"));
    private static final Idea HOLE = MadeUpExplanations.idea("The hole");
    private static final Idea WALL = MadeUpExplanations.idea("The wall");

    private static Explanation error(Position position, String played, String better, Idea idea) {
        return MadeUpExplanations.error(position, played, better, idea, Optional.empty());
    }

    @Test
    void namesTheMoveMissedMostAndEachSidesCommonestIdea() {
        List<Explanation> errors = List.of(
                error(RED, "a6", "b6", WALL),
                error(RED, "b7", "b6", HOLE),
                error(BLUE, "a2", "b2", HOLE),
                error(RED, "f1", "b6", HOLE));

        assertThat(Recurrence.in(errors))
                .containsExactly(
                        new Recurrence("b6 was the best move three times, and was not played.", Optional.empty()),
                        new Recurrence("The hole: two of Red's errors.", Optional.of(HOLE)));
    }

    @Test
    void movesToOneEmptySquareCountAlikeAndAnIdeaOfBothSidesIsNamedOnce() {
        List<Explanation> errors = List.of(
                error(RED, "a6", "a7c5", HOLE),
                error(BLUE, "a2", "a1c3", HOLE),
                error(RED.play(RED.parseMove("b6")).play(BLUE.parseMove("a2")), "a6", "c5", HOLE),
                error(BLUE, "a2", "b2", HOLE),
                error(RED, "b7", "a7c5", HOLE));

        assertThat(Recurrence.in(errors))
                .map(Recurrence::text)
                .containsExactly(
                        "A move to c5 was best three times, and was not played.",
                        "The hole: three of Red's errors, and two of Blue's.");
    }

    @Test
    void anErrorThatItsExplanationDoesNotConfirmCountsForNothing() {
        Explanation error = error(RED, "a6", "b6", HOLE);
        Explanation sound =
                new Explanation(Explanation.Conclusion.EQUAL, error.played(), error.rival(), error.reasons());

        assertThat(Recurrence.in(List.of(error, sound, sound))).isEmpty();
    }
}
