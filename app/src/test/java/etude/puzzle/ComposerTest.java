package etude.puzzle;

import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComposerTest {
    private final Oracle oracle = Fixtures.oracle();
    private final Composer composer = new Composer(oracle, Fixtures::tactics);

    @ParameterizedTest
    @ValueSource(strings = {ATAXX_WIN_IN_2, TZAAR_WIN_IN_2})
    void findsTheShortestWinAndItsLineToTheEnd(String position) {
        Puzzle puzzle = composer.compose("Test", TestGames.GAMES.parse(position));

        assertThat(puzzle.shortGoal()).isEqualTo("Win in 2");
        assertThat(puzzle.solution().orElseThrow().endsInWin()).isTrue();
        assertThat(Verifier.verify(puzzle, oracle).summary()).isEqualTo("Proven sound");
    }

    @Test
    void aLostStartGetsItsRefutation() {
        Puzzle puzzle = composer.compose("Test", TestGames.GAMES.parse("oooo/oooo/1xx1/oooo x 0 1"));

        Finding finding = Verifier.verify(puzzle, oracle).findings().get(0);

        assertThat(finding.topic()).isEqualTo(Finding.Topic.REFUTATION);
        assertThat(puzzle.start().playAll(finding.line()).status()).startsWith("Blue wins");
    }

    @ParameterizedTest
    @CsvSource({
        "5/1o1o1/5/1o3/3x1 x 0 1, d1c3, wipe-out jump-over-clone",
        "xooo/xoo1/oxxo/oxxo x 0 1, d3, last-square",
        "1xx1oo/xxxxoo/xxxxoo x 0 1, d3 0000 a3, forced-pass",
        "1x1ooo/xxxooo/xxxooo x 0 1, a3, quiet-move",
        "1xo1oo/xxxxoo/xxxxoo x 0 1, d3 0000 a3, sealing-off forced-pass",
        "R..../....../.T.t.z./......../......../......../..t2..r./..r.../Z..T. w first, c2c4 c4c6, last-of-a-type double-capture",
        "R2..../....../.T.t.T./......../......t./......../......./..z.../Z2.r.. w first, c2c4 c4c6, no-capture-left stacking-first",
        "R2..../....../.T.t.T./......../......t./......../......./..z.../Z2.r.. w first, c2c4 pass, saving-pass",
        "z5t2..t/.T...r2/......./......../.....z.t/R2....z.t/Z5.z.r2.t/....../tR3TTT b first, a1b2 g5i3 f1f6 f6i3 g7i5 i5i4, sacrifice last-of-a-type"
    })
    void themesFollowFromTheSolution(String position, String line, String themes) {
        Position start = TestGames.GAMES.parse(position);

        assertThat(new Composer(Fixtures.oracle(), Fixtures::tactics)
                        .themesOf(new Line(start, Fixtures.moves(start, line))))
                .extracting(PuzzleTheme::id)
                .containsExactly(themes.split(" ", -1));
    }
}
