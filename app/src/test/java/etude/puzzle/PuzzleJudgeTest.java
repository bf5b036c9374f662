package etude.puzzle;

import static etude.puzzle.Fixtures.ATAXX_DEFENCE;
import static etude.puzzle.Fixtures.ATAXX_TWO_WINS_IN_1;
import static etude.puzzle.Fixtures.ATAXX_WIN_IN_2;
import static etude.puzzle.Fixtures.TZAAR_WIN_IN_2;
import static etude.puzzle.Fixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.JudgedTurn.Decision;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PuzzleJudgeTest {
    private final PuzzleSearch search = Fixtures.search();

    @Test
    void tellsTheKeyFromASlowerWinAndFromAWrongMove() {
        Puzzle puzzle = puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "");

        assertThat(rule(puzzle, "c4").decision()).isEqualTo(Decision.GO_ON);
        assertThat(rule(puzzle, "a3c4").decision()).isEqualTo(Decision.SLOWER);
        assertThat(rule(puzzle, "a3c4").explanation()).contains("takes 3 turns instead of 2");
        assertThat(rule(puzzle, "a1").decision()).isEqualTo(Decision.WRONG);
    }

    @Test
    void aSlowerWinThatNeedsALongProofIsNotWrong() {
        Puzzle puzzle = puzzle(
                "T.rR./RtT.../t2t..r.T/.....tRt/.T2....RT/Z7.....TR/......T/..t..r/T..z2r w first", Goal.WIN, 1, "");

        assertThat(rule(puzzle, "c7c5 c5d6").decision()).isIn(Decision.SLOWER, Decision.NOT_IN_TIME);
        assertThat(rule(puzzle("1-xx-x/oooxxo/oooxxo/ox--oo/xxxxoo/xx2oo o 0 1", Goal.WIN, 4, ""), "e2c1")
                        .decision())
                .isEqualTo(Decision.SLOWER);
    }

    @Test
    void aTryThatLooksWonBeyondAnyProofIsNeitherWrongNorCalledAWin() {
        JudgedTurn ruling = rule(puzzle("xxxx3/xxxx3/xxxx3/xxx4/7/7/5oo x 0 1", Goal.WIN, 1, ""), "d4");

        assertThat(ruling.decision()).isEqualTo(Decision.NOT_IN_TIME);
        assertThat(ruling.explanation()).contains("There is no win in 1.", "not proven");
    }

    @Test
    void everyTryAtABestTurnThatIsProvenToWinSolvesIt() {
        Puzzle puzzle = puzzle(Fixtures.ATAXX_FOUR_WINS, Goal.BEST, 0, "");
        PuzzleJudge judge = new PuzzleJudge(puzzle, search);
        List<Line> wins = search.proofs(Long.MAX_VALUE).winningTurns(puzzle.start(), 10, Integer.MAX_VALUE);

        assertThat(wins).hasSize(4).allSatisfy(turn -> {
            assertThat(judge.ruleByProof(turn.end())).map(JudgedTurn::decision).contains(Decision.SOLVED);
        });
    }

    @Test
    void aTurnThatIsNotStoredIsRightIfItMeetsTheGoal() {
        Puzzle puzzle = puzzle(ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3");

        assertThat(rule(puzzle, "e2c3").decision()).isEqualTo(Decision.SOLVED);
    }

    @Test
    void aStoredTurnIsWrongIfItMissesTheGoal() {
        assertThat(rule(puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "a1"), "a1").decision())
                .isEqualTo(Decision.WRONG);
    }

    @Test
    void takesTzaarActionsInEitherOrder() {
        Puzzle puzzle = puzzle(TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");

        assertThat(rule(puzzle, "i2f2 b2c3").decision()).isEqualTo(Decision.GO_ON);
        assertThat(rule(puzzle, "i2f2 pass").decision()).isEqualTo(Decision.WRONG);
    }

    @Test
    void everyRulingAndAnswerAgreesWithPlainMinimax() {
        for (String position : new String[] {ATAXX_WIN_IN_2, TZAAR_WIN_IN_2}) {
            Puzzle puzzle = puzzle(position, Goal.WIN, 2, "");
            for (Line turn : Line.turnsFrom(puzzle.start())) {
                JudgedTurn ruling = new PuzzleJudge(puzzle, search).rule(turn.end(), 1);
                boolean right = ruling.decision() == Decision.GO_ON;
                Position answered = turn.end().playAll(ruling.answer());

                assertThat(right).as("%s", turn.moves()).isEqualTo(wins(turn.end(), puzzle.hero(), 1));
                assertThat(wins(answered, puzzle.hero(), 1)).as("%s", ruling).isEqualTo(right);
            }
        }
    }

    @Test
    void replacesAStoredDefenceThatIsNotTheToughest() {
        Position after = puzzle(ATAXX_WIN_IN_2, Goal.WIN, 3, "").start().play("a3c4");
        Line weak = Line.turnsFrom(after).stream()
                .filter(turn -> wins(turn.end(), Side.FIRST, 1))
                .findFirst()
                .orElseThrow();
        Puzzle puzzle =
                puzzle(ATAXX_WIN_IN_2, Goal.WIN, 3, "a3c4 " + weak.moves().get(0));

        assertThat(wins(after.playAll(rule(puzzle, "a3c4").answer()), Side.FIRST, 1))
                .isFalse();
    }

    @Test
    void refutesAFailedDefenceToTheEndOfTheGame() {
        Puzzle puzzle = puzzle(ATAXX_DEFENCE, Goal.DEFEND, 3, "");
        JudgedTurn ruling = rule(puzzle, "b1d1");

        assertThat(rule(puzzle, "c1").decision()).isEqualTo(Decision.SOLVED);
        assertThat(ruling.explanation()).endsWith("Blue wins in 3.");
        assertThat(puzzle.start().play("b1d1").playAll(ruling.answer()).status())
                .startsWith("Blue wins");
    }

    @Test
    void stopsWhenTold() {
        Puzzle puzzle = puzzle(ATAXX_WIN_IN_2, Goal.WIN, 2, "");

        assertThatThrownBy(() -> new PuzzleJudge(puzzle, new PuzzleSearch(() -> true)).solution(puzzle.start(), 2))
                .isInstanceOf(CancellationException.class);
    }

    private JudgedTurn rule(Puzzle puzzle, String turn) {
        Position after = puzzle.start().playAll(Fixtures.moves(puzzle.start(), turn));
        return new PuzzleJudge(puzzle, search).rule(after, puzzle.turns() - 1);
    }

    private static boolean wins(Position position, Side hero, int turns) {
        if (position.isOver()) {
            return position.outcome().orElseThrow().winner() == hero;
        }
        return position.sideToMove() == hero
                ? turns > 0 && Line.turnsFrom(position).stream().anyMatch(turn -> wins(turn.end(), hero, turns - 1))
                : Line.turnsFrom(position).stream().allMatch(turn -> wins(turn.end(), hero, turns));
    }

    @Test
    void aTryAtABestTurnThatLosesOnTheSpotIsGivenNoChances() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, Goal.BEST, 0, "c1");
        JudgedTurn ruling = new PuzzleJudge(puzzle, Fixtures.search())
                .ruleByProof(puzzle.start().play("b2d1"))
                .orElseThrow();
        assertThat(ruling.explanation()).endsWith("Blue wins in 1.");
    }
}
