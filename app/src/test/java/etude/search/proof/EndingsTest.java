package etude.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Margin;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.EndingBoard;
import etude.search.NaiveProver;
import etude.search.NodeBudget;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.SmallPositions;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EndingsTest {
    private static final SearchLimits VERDICT =
            SearchLimits.NONE.withProofs(SearchLimits.Proofs.FIRST).withNodes(5_000_000);
    private static final SearchLimits MARGIN = VERDICT.withExactMargin(true);

    /** Close endings of real games. Both sides can jump for ever in the first, and the second takes many jumps to win. */
    private static final Position DRAWN =
            Ataxx.GAME.parse("xooxxxo/xxxxxxx/xooxooo/xoooooo/xoooooo/ooxx1x1/ooxoo2 x 0 50");

    private static final Position WON =
            Ataxx.GAME.parse("ooooxx1/xxooxxx/xxooxxx/xoooxoo/xooo1xx/xooo1xx/ooxx1oo o 0 43");

    /** Each solver serves all positions and clocks, so whatever its table carries over is tested too. */
    @Test
    void marginsAndTheirLinesAreThoseOfPlainMinimax() {
        List<Solver> solvers = List.of(new Solver(1, 1), new Solver(2, 1));
        Set<Integer> margins = new HashSet<>();
        int turn = 0;
        int repetitions = 0;
        for (Position start : SmallPositions.ataxxEndings(200)) {
            NaiveMargins naive = new NaiveMargins(start);
            Solver solver = solvers.get(turn++ % 2);
            for (int clock : new int[] {-1, 97, 0, 94, 39}) {
                Position position =
                        clock < 0 ? start : Ataxx.GAME.parse(start.diagramText() + " " + clock + " 1", start.rules());
                Analysis analysis = solver.analyse(position, MARGIN);
                int margin = naive.of(position);
                assertThat(analysis.margin())
                        .as("%s %s", position, position.rules())
                        .contains(Margin.exactly(margin));
                checkVerdict(position, analysis.verdict(), margin);
                checkLine(position, analysis.best().moves(), naive);
                margins.add(margin);
                repetitions += position.playAll(analysis.best().moves()).isOver() ? 0 : 1;
            }
        }
        assertThat(margins).contains(0, 1, -1, 6, -6);
        assertThat(repetitions).isPositive();
    }

    private static void checkVerdict(Position position, Verdict verdict, int margin) {
        assertThat(verdict.kind())
                .as("%s", position)
                .isEqualTo(margin > 0 ? Verdict.Kind.WIN : margin < 0 ? Verdict.Kind.LOSS : Verdict.Kind.DRAW);
        if (verdict.isDecisive() && verdict.turns() <= 4) {
            int winner = position.sideToMove().index() ^ (margin > 0 ? 0 : 1);
            assertThat(NaiveProver.succeeds(position.board(), winner, verdict.turns(), false))
                    .as("%s", position)
                    .isTrue();
        }
    }

    /** No move of the line gives up a piece, and a win is played to the end. */
    private static void checkLine(Position start, List<Move> line, NaiveMargins naive) {
        Position position = start;
        for (Move move : line) {
            Position next = position.play(move);
            assertThat(-naive.of(next))
                    .as("%s %s: %s", start, start.rules(), line)
                    .isEqualTo(naive.of(position));
            position = next;
        }
        assertThat(line).isNotEmpty();
        assertThat(position.isOver() || naive.of(start) == 0)
                .as("%s: %s", start, line)
                .isTrue();
    }

    /** Short slices and a cramped table make it drop and remake its assumptions again and again. */
    @Test
    void noBoundInTheTableIsFalseHoweverTheSearchIsInterrupted() {
        int settled = 0;
        for (Position position : SmallPositions.ataxxEndings(100)) {
            NaiveMargins naive = new NaiveMargins(position);
            int margin = naive.of(position);
            for (int goal : new int[] {margin, margin + 1, 0, 1}) {
                EndingNode ending = ending(position);
                ProofNumberSearch search = new ProofNumberSearch(ending);
                long bounds = MarginBounds.OPEN;
                for (int nodes = 10; nodes < 20_000 && !MarginBounds.settles(bounds, goal); nodes += nodes / 2) {
                    bounds = search.settle(goal, nodes);
                }
                settled += MarginBounds.settles(bounds, goal) ? 1 : 0;
                checkTable(position, ending, naive, 2);
            }
        }
        assertThat(settled).isGreaterThan(390);
    }

    private static void checkTable(Position position, EndingNode ending, NaiveMargins naive, int depth) {
        long bounds = ending.recall().fact;
        assertThat(naive.of(position))
                .as("%s %s", position, position.rules())
                .isBetween(MarginBounds.low(bounds), MarginBounds.high(bounds));
        int[] moves = new int[depth == 0 ? 0 : ending.board.countMoves()];
        for (int i = moves.length == 0 ? 0 : ending.board.generate(moves); i > 0; i--) {
            Position next = position.play(ending.board.toMove(moves[i - 1]));
            ending.board.make(moves[i - 1]);
            checkTable(next, ending, naive, depth - 1);
            ending.board.unmake();
        }
    }

    private static EndingNode ending(Position position) {
        Searchable game = Searchable.of(position);
        NodeBudget budget = new NodeBudget();
        budget.grant(100_000, () -> false);
        return new EndingNode((EndingBoard) game.searchBoard(game.model()), new ProofTable(0), budget);
    }

    @Test
    void aWinThatCouldOutlastTheClockIsNotAccepted() {
        EndingNode ending = ending(WON);
        int jump = MoveCode.of(0, 2);
        long bounds = MarginBounds.exactly(5);
        for (int ply = 0; ply <= EndingNode.MAX_QUIET; ply++) {
            bounds = ending.ofMove(jump, bounds);
            assertThat(Math.abs(MarginBounds.low(bounds))).isEqualTo(5);
        }
        assertThat(ending.ofMove(jump, bounds)).isEqualTo(MarginBounds.OPEN);
        assertThat(Math.abs(MarginBounds.low(ending.ofMove(MoveCode.of(2, 2), bounds))))
                .isEqualTo(5);
    }

    @Test
    void provesCloseEndingsOnTheUsualBoardTheSameWayEachTime() {
        Solver solver = new Solver(1, 16);
        assertThat(solver.analyse(DRAWN, VERDICT).best())
                .matches(line -> line.verdict().equals(Verdict.DRAW)
                        && line.margin().orElseThrow().exact());
        solver.clear();
        Analysis first = solver.analyse(WON, VERDICT);
        solver.clear();
        Analysis second = solver.analyse(WON, VERDICT);

        assertThat(first.verdict().kind()).isEqualTo(Verdict.Kind.WIN);
        assertThat(first.margin().orElseThrow().pieces()).isPositive();
        assertThat(second.lines()).isEqualTo(first.lines());
        assertThat(second.nodes()).isEqualTo(first.nodes());
    }

    @Test
    void aWipeOutOnAnOpenBoardCountsEveryOpenSquare() {
        Solver solver = new Solver(1, 1);
        assertThat(solver.analyse(Ataxx.GAME.parse("xo4-/7/7/7/7/7/7 x"), VERDICT)
                        .margin())
                .contains(Margin.exactly(48));
        assertThat(solver.analyse(Ataxx.GAME.parse("x2/3/3 o"), VERDICT).margin())
                .contains(Margin.exactly(-9));
        assertThat(solver.analyse(Ataxx.GAME.parse("xx1/3/2o o 100 1"), VERDICT).margin())
                .contains(Margin.exactly(0));
    }

    @Test
    void anUnprovenMarginIsAnEstimateAndTzaarHasNone() {
        Solver solver = new Solver(1, 1);
        SearchLimits brief = MARGIN.withNodes(5_000).withLines(2);
        assertThat(solver.analyse(Ataxx.GAME.start(), brief).lines())
                .hasSize(2)
                .noneMatch(line -> line.margin().orElseThrow().exact());
        assertThat(solver.analyse(Tzaar.GAME.start(), brief).margin()).isEmpty();
    }
}
