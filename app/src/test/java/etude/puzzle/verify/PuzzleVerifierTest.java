package etude.puzzle.verify;

import static etude.puzzle.Fixtures.ATAXX_DEFENCE;
import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import etude.game.Cell;
import etude.game.Move;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.SoundnessFinding.Topic;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleVerifierTest {
    private final PuzzleSearch search = Fixtures.search();

    static List<Arguments> planted() {
        return List.of(
                arguments(ATAXX_WIN_IN_2, Goal.WIN, 1, "c4", Topic.REFUTATION),
                arguments(ATAXX_WIN_IN_2, Goal.WIN, 0, "", Topic.REFUTATION),
                arguments(ATAXX_WIN_IN_2, Goal.WIN, 3, "a3c4", Topic.SHORTER_WIN),
                arguments(ATAXX_WIN_IN_2, Goal.WIN, Integer.MAX_VALUE, "", Topic.SHORTER_WIN),
                arguments(ATAXX_WIN_IN_2, Goal.WIN, 2, "a3c4", Topic.WRONG_LINE),
                arguments("1xxo/xxxx/xxxx/oxx1 x 0 1", Goal.WIN, 2, "", Topic.SECOND_SOLUTION),
                arguments(ATAXX_DEFENCE, Goal.DEFEND, 2, "c1", Topic.SECOND_SOLUTION),
                arguments(ATAXX_DEFENCE, Goal.DEFEND, 3, "b1d1", Topic.WRONG_LINE),
                arguments("oooo/oooo/1xx1/oooo x 0 1", Goal.DEFEND, 4, "", Topic.REFUTATION),
                arguments("xxx/3/3 x 0 1", Goal.WIN, 1, "", Topic.REFUTATION),
                arguments(ATAXX_WIN_IN_2, Goal.BEST, 0, "a1", Topic.REFUTATION),
                arguments(TZAAR_WIN_IN_2, Goal.WIN, 1, "", Topic.REFUTATION),
                arguments(TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 pass", Topic.WRONG_LINE),
                arguments(TZAAR_WIN_IN_2, Goal.DEFEND, 1, "b2c3 i2f2", Topic.SECOND_SOLUTION));
    }

    @ParameterizedTest
    @MethodSource("planted")
    void rejectsAnUnsoundPuzzle(String position, Goal goal, int turns, String line, Topic fault) {
        SoundnessReport report = PuzzleVerifier.verify(puzzle(position, goal, turns, line), search);

        assertThat(report.summary()).isEqualTo("Unsound");
        assertThat(report.findings()).extracting(SoundnessFinding::topic).contains(fault);
        report.findings().forEach(finding -> report.puzzle().start().playAll(finding.line()));
    }

    @Test
    void aPuzzleNeedsNothingButItsPositionAndGoal() {
        assertThat(PuzzleVerifier.verify(puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, ""), search)
                        .findings())
                .isEmpty();
        assertThat(PuzzleVerifier.verify(puzzle(ATAXX_DEFENCE, Goal.DEFEND, 3, ""), search)
                        .findings())
                .isEmpty();
    }

    @Test
    void twoOrdersOfTheSameActionsAreOneSolution() {
        SoundnessReport report = PuzzleVerifier.verify(puzzle(TZAAR_WIN_IN_2, Goal.WIN, 2, "i2f2 b2c3"), search);

        assertThat(report.summary()).isEqualTo("Proven sound");
        assertThat(report.findings()).extracting(SoundnessFinding::topic).containsExactly(Topic.UNFINISHED_LINE);
    }

    @Test
    void aSecondWinInOneIsOnlyAnAlternative() {
        SoundnessReport report = PuzzleVerifier.verify(puzzle(ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3"), search);

        assertThat(report.isSound()).isTrue();
        assertThat(report.findings())
                .extracting(SoundnessFinding::text)
                .containsExactly("e2-c3 wins in 1 as well as b1-c3.");
    }

    @Test
    void aFinishWithANeedlessActionOrADetourIsNoSecondSolution() {
        String position = "t.T.z5/.R..../Z4....../.......t/r......./......T./.T...../R...../.tT.r2 w first";
        for (String finish : List.of("i3i5", "f7a3 i3i5", "i3i2 i2i5")) {
            Puzzle puzzle = puzzle(position, Goal.WIN, 2, "h1e1 c1i3 a1a3 a5d8 " + finish);

            // Taking both Totts is another way to win.
            assertThat(PuzzleVerifier.verify(puzzle, search).findings())
                    .isNotEmpty()
                    .allSatisfy(finding -> assertThat(finding.line()
                                    .get(finding.line().size() - 1)
                                    .text())
                            .endsWith("i2"));
        }
    }

    @Test
    void besideAKeyThatFailsAnotherWinsInsteadAndNotAsWell() {
        Puzzle puzzle = puzzle(
                "t.T.z5/....../Z4....../.......t/r......./......T./.T...../R...../RtT.r2 w first",
                Goal.WIN,
                2,
                "h1e1 c1i3");

        assertThat(PuzzleVerifier.verify(puzzle, search).findings())
                .extracting(SoundnessFinding::text)
                .containsExactly(
                        "The main line's H1×E1 C1-I3 does not win in time.",
                        "What does win in 2: I1×I2 A3-F7.",
                        "I1×I2 C1-I3 wins in 2 as well as I1×I2 A3-F7.");
        assertThat(PuzzleVerifier.verify(puzzle(ATAXX_DEFENCE, Goal.DEFEND, 3, "b1d1"), search)
                        .findings())
                .extracting(SoundnessFinding::text)
                .containsExactly("The main line's b1-d1 loses in 3.", "What does avoid a loss in 3: c1.");
    }

    @Test
    void aRunOfBestTurnsIsCheckedAtEveryTurn() {
        assertThat(PuzzleVerifier.verify(puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 3, Fixtures.ATAXX_RUN_LINE), search)
                        .findings())
                .isEmpty();
        assertThat(PuzzleVerifier.verify(puzzle(Fixtures.ATAXX_RUN, Goal.BEST, 2, "a2c1 e1g1 e1"), search)
                        .findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.text()).startsWith("On turn 2: ");
                    assertThat(finding.line()).map(Move::text).startsWith("a2c1", "e1g1");
                });
    }

    @Test
    void aRunMustNotOutlastTheGame() {
        assertThat(PuzzleVerifier.verify(puzzle("3/1o1/x2 x 0 1", Goal.BEST, Integer.MAX_VALUE, ""), search)
                        .isFlawed())
                .isTrue();
    }

    @Test
    void aBestTurnWithAnEqualIsDoubtedAndNeverCalledProven() {
        SoundnessReport report = PuzzleVerifier.verify(puzzle(ATAXX_TWO_WINS_IN_1, Goal.BEST, 0, "b1c3"), search);

        assertThat(report.isSound()).isTrue();
        assertThat(report.summary()).isEqualTo("Doubtful, in the solver's judgement");
    }

    @Test
    void whatIsTooDeepToProveIsNeitherSoundNorCalledUnsound() {
        SoundnessReport report =
                PuzzleVerifier.verify(puzzle("x5o/7/7/7/7/7/o5x x 0 1", Goal.WIN, 20, ""), search, 1000);

        assertThat(report.isSound()).isFalse();
        assertThat(report.summary()).isEqualTo("Not proven");
    }

    @Test
    void listsThePiecesThatTheSolutionDoesNotNeed() {
        Puzzle puzzle = puzzle("5/1o3/5/5/1x2x x 0 1", Goal.WIN, 1, "b1b3");

        SoundnessReport report = SparePieces.addTo(PuzzleVerifier.verify(puzzle, search), search);

        assertThat(report.findings())
                .filteredOn(finding -> finding.topic() == Topic.SPARE_PIECES)
                .flatExtracting(SoundnessFinding::cells)
                .containsExactly(Cell.of("e1"));
    }
}
