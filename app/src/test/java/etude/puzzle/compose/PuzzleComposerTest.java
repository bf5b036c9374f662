package etude.puzzle.compose;

import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.puzzle.Difficulty;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.study.Glyph;
import etude.study.PuzzleSpec.Goal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleComposerTest {
    private final PuzzleSearch search = Fixtures.search();
    private final PuzzleComposer composer = new PuzzleComposer(search, Fixtures::tactics);

    @ParameterizedTest
    @ValueSource(strings = {ATAXX_WIN_IN_2, TZAAR_WIN_IN_2})
    void findsTheShortestWinAndItsLineToTheEnd(String position) {
        Puzzle puzzle = composer.compose("Test", TestGames.GAMES.parse(position));

        assertThat(puzzle.shortGoal()).isEqualTo("Win in 2");
        assertThat(puzzle.solution().orElseThrow().endsInWin()).isTrue();
        assertThat(PuzzleVerifier.verify(puzzle, search).summary()).isEqualTo("Proven sound");
    }

    @Test
    void aBestTurnComesWithTheTemptingTurnAndItsRefutation() {
        Puzzle puzzle = composer.compose("Test", TestGames.GAMES.parse("6o/x5o/7/1ooo3/ooooox1/ooooox1/1xxxo2 x 0 1"));

        assertThat(puzzle.goal()).isEqualTo(Goal.BEST);
        assertThat(puzzle.chapter().root().children()).hasSize(2).last().satisfies(tempting -> {
            assertThat(Glyph.of(tempting.notes())).contains(Glyph.MISTAKE);
            assertThat(tempting.children()).isNotEmpty();
        });
    }

    @Test
    void aRunOfBestTurnsIsWrittenOutToItsLastTurn() {
        Line key =
                Fixtures.puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 0, "a2c1").key().orElseThrow();
        PuzzleCandidate run = new PuzzleCandidate(key.start(), Goal.BEST, 0, key).lengthened(search);

        Puzzle puzzle = composer.writeOut("Test", run);

        assertThat(puzzle.turns()).isGreaterThan(1);
        assertThat(puzzle.solution().orElseThrow().turns()).hasSize(2 * puzzle.turns() - 1);
        assertThat(PuzzleVerifier.verify(puzzle, search).isSound()).isTrue();
    }

    @Test
    void theTemptingWinInOneIsRatedFarBelowAQuietWinInThree() {
        int easy = composer.compose("", TestGames.GAMES.parse(Fixtures.ATAXX_TWO_WINS_IN_1))
                .spec()
                .difficulty();
        int hard = composer.compose("", TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_3))
                .spec()
                .difficulty();

        assertThat(Difficulty.of(easy)).isEqualTo(Difficulty.EASY);
        assertThat(hard).isGreaterThan(easy + 400);
    }

    @Test
    void aLostStartGetsItsRefutation() {
        Puzzle puzzle = composer.compose("Test", TestGames.GAMES.parse("oooo/oooo/1xx1/oooo x 0 1"));

        SoundnessFinding finding =
                PuzzleVerifier.verify(puzzle, search).findings().get(0);

        assertThat(finding.topic()).isEqualTo(SoundnessFinding.Topic.REFUTATION);
        assertThat(puzzle.start().playAll(finding.line()).status()).startsWith("Blue wins");
    }
}
