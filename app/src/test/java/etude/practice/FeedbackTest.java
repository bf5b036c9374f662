package etude.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.idea.Explanation;
import etude.puzzle.Fixtures;
import org.junit.jupiter.api.Test;

class FeedbackTest {
    private final Position start = TestGames.GAMES.parse(Fixtures.ATAXX_DEFENCE);
    private final ValuedLine won = ValuedLine.proven(line("c1 b3d1 b3"), Verdict.win(2, true));
    private final ValuedLine lost =
            ValuedLine.proven(line("a3c1 a3"), Verdict.win(2, true).opposite());
    private final Feedback said = Feedback.of(Feedback.Tone.NEUTRAL, "");

    private Line line(String moves) {
        return new Line(start, Fixtures.moves(start, moves));
    }

    @Test
    void aWrongTurnThatNoIdeaExplainsIsStillToldItsAnswer() {
        assertThat(said.withFaultOf(Explanation.of(lost, won)).sequel().get(0).text())
                .contains("The solver answers a3:");
    }

    @Test
    void aReasonSaysWhereItsLinePartsFromTheOneOnShow() {
        Explanation why = Explanation.of(won, lost);

        assertThat(said.withMeritOf(why, line("c1 c3d1 c3")).sequel().get(0).text())
                .endsWith("This line goes on with b3-d1, where the puzzle had c3-d1.");
        assertThat(said.withMeritOf(why, won.line()).sequel()).isEmpty();
    }
}
