package etude.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import etude.TestGames;
import etude.game.Game;
import etude.game.Line;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.RandomGames;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.lab.PruningOverrides;
import etude.search.EndingBoard;
import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.SmallPositions;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final SearchLimits ESTIMATES = SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF);

    @Test
    void everyLineIsLegalAndHoldsAWholeTurnHoweverSoonItIsStopped() {
        Random random = new Random(1);
        List<Position> positions = RandomGames.from(TzaarSetup.tournament().toPosition(Set.of()), 200, random);
        for (int game = 0; game < 20; game++) {
            positions.addAll(RandomGames.from(RandomGames.ataxx(random, 11, random.nextDouble()), 4, random));
        }
        positions.removeIf(Position::isOver);
        Solver solver = new Solver(1, 1);
        for (Position position : positions) {
            SearchLimits limits =
                    SearchLimits.NONE.withNodes(1L << random.nextInt(14)).withLines(1 + random.nextInt(3));
            for (ScoredLine line : solver.analyse(position, limits).lines()) {
                position.playAll(line.moves());
                assertThat(line.moves()).isNotEmpty();
                assertThat(Line.firstTurnOf(position, line.moves()).endsTurn())
                        .as("%s", position)
                        .isTrue();
            }
        }
    }

    @Test
    void theWinnerPlaysForTheLargestMarginAndTheLoserForTheSmallest() {
        PruningSettings wide =
                PruningOverrides.changed(Searchable.of(Ataxx.GAME.start()).tuning(), Map.of("pruneGap", 0));
        Solver solver = new Solver(1, 1);
        int choices = 0;
        for (Position position : SmallPositions.ataxx(4000)) {
            IntSummaryStatistics margins = position.legalMoves().stream()
                    .map(position::play)
                    .filter(next -> next.outcome().map(Outcome::winner).isPresent())
                    .mapToInt(next -> -((EndingBoard) board(next)).finalMargin())
                    .summaryStatistics();
            if (margins.getMax() > 0
                    || margins.getCount() == position.legalMoves().size()) {
                int score = solver.analyse(position, ESTIMATES.withDepth(1), null, wide)
                        .best()
                        .score();
                assertThat(board(position).expectedMargin(score))
                        .as("%s", position)
                        .hasValue(margins.getMax());
                choices += margins.getMin() < margins.getMax() ? 1 : 0;
            }
        }
        assertThat(choices).isGreaterThan(5);
    }

    private static SearchBoard board(Position position) {
        return Searchable.of(position).searchBoard(Searchable.of(position).model());
    }

    @Test
    void aWindowThatClosesAtTheRootStillYieldsWholeTurns() {
        // A window this narrow closes in most iterations.
        PruningSettings narrow =
                PruningOverrides.changed(Searchable.of(Tzaar.GAME.start()).tuning(), Map.of("aspiration", 1));
        Solver solver = new Solver(1, 1);
        Random random = new Random(2);
        for (Position position : RandomGames.from(Tzaar.GAME.start(), 20, random)) {
            for (int nodes = 500; nodes < 6000; nodes += 500) {
                solver.clear();
                ScoredLine line = solver.analyse(position, ESTIMATES.withNodes(nodes), null, narrow)
                        .best();
                assertThat(Line.firstTurnOf(position, line.moves()).endsTurn())
                        .as("%s", position)
                        .isTrue();
            }
        }
    }

    @Test
    void theBestLineIsAsLongAsTheSearchWasDeepWhereverThatStops() {
        Solver solver = new Solver(1, 1);
        for (Position position : List.of(
                Ataxx.GAME.parse("x2xxxo/1x1xooo/2ooooo/1ooxxxx/1oox1xx/1xx4/1xx4 o 1 27"),
                Tzaar.GAME.parse("RtR.T/rr...T/t.R...T/.....r4.T/r.R.R.zt/..rR3t.TT/z.ttZ3Zz/T.ttTZ/rz3.Tt w first"))) {
            for (int nodes = 1000; nodes < 12_000; nodes += 300) {
                solver.clear();
                Analysis found = solver.analyse(position, ESTIMATES.withNodes(nodes));
                if (!position.playAll(found.best().moves()).isOver()) {
                    assertThat(found.best().moves()).as("%d nodes", nodes).hasSizeGreaterThanOrEqualTo(found.depth());
                }
            }
        }
    }

    @Test
    void noTwoLinesAreImagesOfEachOther() {
        for (Position position : List.of(Ataxx.GAME.start(), Tzaar.GAME.start(), Ataxx.GAME.parse("x1x/1o1/x1x x"))) {
            List<ScoredLine> lines = new Solver(1, 1)
                    .analyse(position, SearchLimits.NONE.withDepth(4).withLines(4))
                    .lines();
            assertThat(lines)
                    .map(line -> Line.firstTurnOf(position, line.moves())
                            .end()
                            .setup()
                            .canonical()
                            .text())
                    .as("%s", position)
                    .hasSizeGreaterThan(1)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void linesBeginWithDifferentTurnsAndComeBestFirst() {
        Position position = Tzaar.GAME.start().play("a5a4");
        List<ScoredLine> lines = new Solver(1, 2)
                .analyse(position, ESTIMATES.withLines(5).withDepth(4))
                .lines();
        assertThat(lines)
                .hasSize(5)
                .isSortedAccordingTo(Comparator.comparing(ScoredLine::score).reversed());
        assertThat(lines.stream()
                        .map(line -> Line.firstTurnOf(position, line.moves()).end()))
                .doesNotHaveDuplicates();
    }

    @Test
    void thereAreNoMoreLinesThanTurns() {
        for (Position position : SmallPositions.tzaar(20, 7)) {
            Analysis analysis =
                    new Solver(1, 1).analyse(position, ESTIMATES.withLines(500).withDepth(3));
            assertThat(analysis.lines()).as("%s", position).hasSameSizeAs(Line.turnsFrom(position));
        }
    }

    @Test
    void aWinThatOnlyTheSearchSeesIsNoProof() {
        Analysis analysis = new Solver(1, 1).analyse(TestGames.GAMES.parse("x2/3/2o x"), ESTIMATES.withDepth(4));
        assertThat(analysis.best().score()).isGreaterThan(Score.MAX_EVALUATION);
        assertThat(analysis.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(analysis.best().winChance()).isLessThan(1);
    }

    @Test
    void reportsAsItDeepensAndStopsWhenTold() {
        List<Integer> depths = new ArrayList<>();
        Analysis last = new Solver(2, 2)
                .analyse(
                        Ataxx.GAME.start(),
                        SearchLimits.NONE,
                        () -> depths.contains(6),
                        found -> depths.add(found.depth()));
        assertThat(depths).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(last.depth()).isEqualTo(6);
    }

    @Test
    void oneThreadRepeatsItself() {
        SearchLimits limits = SearchLimits.NONE.withNodes(20_000);
        for (Game game : TestGames.GAMES.all()) {
            Solver solver = new Solver(1, 2);
            Analysis first = solver.analyse(game.start(), limits);
            solver.clear();
            assertThat(solver.analyse(game.start(), limits).lines()).isEqualTo(first.lines());
        }
    }

    @Test
    void allocatesNothingForEachNode() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int nodes = 400_000;
        for (Game game : TestGames.GAMES.all()) {
            Solver solver = new Solver(1, 2);
            solver.analyse(game.start(), SearchLimits.NONE.withNodes(5000));
            long before = threads.getCurrentThreadAllocatedBytes();
            solver.analyse(game.start(), SearchLimits.NONE.withNodes(nodes));
            // The smallest object takes 16 bytes.
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4L * nodes);
        }
    }
}
