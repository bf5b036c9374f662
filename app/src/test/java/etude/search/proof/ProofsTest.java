package etude.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.search.NaiveProver;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.SmallPositions;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProofsTest {
    private static final SearchLimits LIMITS = SearchLimits.NONE.withNodes(60_000);

    @Test
    void ataxxVerdictsAreThoseOfTheNaiveProver() {
        assertThat(compare(SmallPositions.ataxx(250), 3)).contains(Verdict.Kind.values());
    }

    @Test
    void tzaarVerdictsAreThoseOfTheNaiveProver() {
        assertThat(compare(SmallPositions.tzaar(150, 18), 2))
                .contains(Verdict.Kind.WIN, Verdict.Kind.LOSS, Verdict.Kind.UNKNOWN);
    }

    /** One solver serves all positions, so whatever its tables carry over is tested too. */
    private static List<Verdict.Kind> compare(List<Position> positions, int turns) {
        Solver solver = new Solver(2, 1);
        Prover crampedProver = new Prover(new ProofTable(0));
        List<Verdict.Kind> kinds = new ArrayList<>();
        for (Position position : positions) {
            Verdict expected = NaiveProver.solve(position, turns);
            assertThat(crampedProver.solve(position, turns, Long.MAX_VALUE, () -> false))
                    .as("%s %s", position, position.rules())
                    .isEqualTo(expected.isDecisive() ? expected : Verdict.UNKNOWN);
            Analysis analysis =
                    solver.analyse(position, expected.isProven() ? SearchLimits.NONE.withNodes(50_000_000) : LIMITS);
            if (expected.isProven()) {
                assertThat(analysis.verdict())
                        .as("%s %s", position, position.rules())
                        .isEqualTo(expected);
                checkLine(position, analysis.best());
            } else if (analysis.verdict().isDecisive()) {
                assertThat(analysis.verdict().turns()).isGreaterThan(turns);
            }
            kinds.add(expected.kind());
        }
        return kinds;
    }

    /** The line ends as the verdict says, and the loser holds out for all N turns. */
    private static void checkLine(Position start, ScoredLine line) {
        Side winner = switch (line.verdict().kind()) {
            case WIN -> start.sideToMove();
            case LOSS -> start.sideToMove().opponent();
            default -> null;
        };
        Position position = start;
        int turns = 0;
        for (Move move : line.moves()) {
            turns += position.sideToMove() == winner && (position.startsTurn() || position.equals(start)) ? 1 : 0;
            position = position.play(move);
        }
        assertThat(position.outcome().orElseThrow().winner()).as("%s", start).isEqualTo(winner);
        assertThat(turns).as("%s", start).isEqualTo(line.verdict().turns());
    }

    @Test
    void whatTheHuntProvesIsTrue() {
        Prover prover = new Prover(1);
        int proven = 0;
        for (Position position : SmallPositions.tzaar(60, 11)) {
            prover.budget().grant(Long.MAX_VALUE, () -> false);
            if (prover.attack(position, position.sideToMove()).succeeds(3, 1)) {
                proven++;
                assertThat(NaiveProver.solve(position, 3).kind())
                        .as("%s", position)
                        .isEqualTo(Verdict.Kind.WIN);
            }
        }
        assertThat(proven).isGreaterThan(20);
    }

    @Test
    void theClockAndTheHouseRulesDecideWhatIsProven() {
        // Blue is blocked for good, and Red needs two clones, with Blue's pass before each.
        String board = "o--xx/---x1/---x1 o ";
        Solver solver = new Solver(1, 1);
        assertThat(solver.analyse(TestGames.GAMES.parse(board + 0), LIMITS).verdict())
                .isEqualTo(Verdict.loss(2, true));
        assertThat(solver.analyse(TestGames.GAMES.parse(board + 99), LIMITS).verdict())
                .isEqualTo(Verdict.DRAW);
        assertThat(solver.analyse(TestGames.GAMES.parse(board + 99, Set.of(Ataxx.NO_MOVE_LIMIT)), LIMITS)
                        .verdict())
                .isEqualTo(Verdict.loss(2, true));
        assertThat(solver.analyse(TestGames.GAMES.parse(board + 0, Set.of(Ataxx.BLOCKED_ENDS)), LIMITS)
                        .verdict())
                .isEqualTo(Verdict.loss(0, true));
    }

    @Test
    void noLimitIsTooShortForAWinInOne() {
        Analysis analysis =
                new Solver(1, 1).analyse(TestGames.GAMES.parse("xo1/3/3 x 99 1"), SearchLimits.NONE.withMillis(0));
        assertThat(analysis.verdict()).isEqualTo(Verdict.win(1, true));
    }

    @Test
    void aProverThatGivesUpSaysSo() {
        Position start = Ataxx.GAME.start();
        assertThat(new Prover(1).winsWithin(start, Side.FIRST, 6, 50, () -> false))
                .isEqualTo(Prover.Answer.UNKNOWN);
        assertThat(new Prover(1).winsWithin(start, Side.FIRST, 2, 1_000_000, () -> false))
                .isEqualTo(Prover.Answer.NO);
    }
}
