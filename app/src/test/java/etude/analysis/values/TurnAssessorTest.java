package etude.analysis.values;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnAssessorTest {
    private static final Position START = Ataxx.GAME.parse("ooxxx2/xxxoo2/xxxxx2/xxxxx2/ooooxx1/ooxxxx1/ooxx2o o 0 28");

    @ParameterizedTest
    @CsvSource({"e6f4 e6 g1e1, true", "e6f4 d7f7 g1e1, false"})
    void twoTurnsAreWorthTheSameIfTheirLinesMeet(String other, boolean meet) {
        assertThat(TurnAssessor.transpose(
                        estimated(line(START, "d6f4 d6 g1e1"), 0.13), estimated(line(START, other), 0.3)))
                .isEqualTo(meet);
    }
}
