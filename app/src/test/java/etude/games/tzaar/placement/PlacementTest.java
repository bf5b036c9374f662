package etude.games.tzaar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import etude.TestGames;
import etude.analysis.live.LiveAnalysis;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.analysis.values.PlacementValues;
import etude.game.Board;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.games.tzaar.evaluation.LayoutScore;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.practice.Lessons;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.study.Chapter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final Position EMPTY = TzaarSetup.tournament().toPosition(Set.of());
    private static final Position EDGE_FULL =
            Tzaar.GAME.parse("TTtTt/TR..tT/t.Rr.RT/T..zz.ZT/T.tzzt.T/T..zzZrT/t.Z..tR/T.r..t/TtTtt b place");

    private static MoveValues valuesOf(Position position) {
        return MoveValueSearch.run(position, new Solver(1, 1), 1000);
    }

    private static Explanation explain(Position position, String move) {
        return TestGames.MODULES
                .explainer(Tzaar.GAME)
                .explain(Line.at(position).then(position.parseMove(move)), () -> false);
    }

    /** Any one point gets each piece in the boxes with the same chance, so by induction this is the mean of all completions. */
    @Test
    void anUnfinishedLayoutIsWorthTheMeanOfItsCompletions() {
        Random random = new Random(1);
        int[] moves = new int[Board.MAX_MOVES];
        TzaarBoard board = (TzaarBoard) EMPTY.board();
        while (Long.bitCount(board.occupied()) < 59) {
            int move = moves[random.nextInt(board.generate(moves))];
            assertThat(LayoutScore.of(board)).isCloseTo(meanOverThePieces(board, MoveCode.to(move)), within(1e-9));
            board.make(move);
        }
    }

    private static double meanOverThePieces(TzaarBoard board, int point) {
        Map<Cell, Piece> pieces = new HashMap<>();
        for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
            int taken = Long.numberOfTrailingZeros(rest);
            pieces.put(Points.ALL.get(taken), board.pieceAt(taken));
        }
        int waiting = Points.COUNT - pieces.size();
        double sum = 0;
        for (Side side : Side.values()) {
            for (PieceType type : PieceType.ALL) {
                int left = board.inBox(side.index(), type.index());
                pieces.put(Points.ALL.get(point), type.piece(side, 1));
                sum += left == 0 ? 0 : left * LayoutScore.of(new TzaarBoard(pieces, side, Phase.PLACE));
            }
        }
        return sum / waiting;
    }

    @Test
    void theSolverPlacesWithoutSearchingAndItsLinesAgreeWithTheValues() {
        Position position = EMPTY;
        for (int placed = 0; placed < 59; placed++) {
            Analysis analysis = new Solver(1, 1).analyse(position, SearchLimits.NONE.withLines(3));
            MoveValues values = valuesOf(position);

            assertThat(analysis.depth()).isEqualTo(1);
            assertThat(analysis.verdict().isProven()).isFalse();
            assertThat(analysis.best().winChance())
                    .isEqualTo(values.all().get(0).value().chance());
            assertThat(LiveAnalysis.of(analysis, values).values().all())
                    .map(MoveValue::loss)
                    .isEqualTo(values.all().stream().map(MoveValue::loss).toList());
            position = position.play(analysis.best().moves().get(0));
        }
    }

    @Test
    void theCornersStandOutOnAnEmptyBoard() {
        PlacementValues placements = PlacementValues.of(valuesOf(EMPTY)).orElseThrow();

        assertThat(placements.outstanding())
                .allMatch(placement -> Points.ring(Points.index(placement.move().to())) == 4)
                .filteredOn(placement -> placement.loss() == 0)
                .map(placement -> placement.move().text())
                .containsExactlyInAnyOrder("T@a1", "T@a5", "T@e1", "T@e9", "T@i1", "T@i5");
    }

    @Test
    void aWeakPlacementIsSetAgainstTheBestAndTheBestAgainstATypicalOne() {
        Explanation weak = explain(EMPTY, "T@c3");
        Explanation best = explain(EMPTY, "T@a1");

        assertThat(weak.conclusion()).isEqualTo(Explanation.Conclusion.WORSE);
        assertThat(weak.text())
                .startsWith("A corner is still free, and is worth more than C3. A piece on C3 can be attacked from six")
                .contains("By Etude's estimate, T@C3 gives up");
        assertThat(best.conclusion()).isEqualTo(Explanation.Conclusion.BEST);
        assertThat(best.reasons()).isNotEmpty();
        assertThat(TestGames.MODULES
                        .explainer(Tzaar.GAME)
                        .value(weak.rival().turn(), () -> false)
                        .chance())
                .isEqualTo(weak.before());
    }

    @Test
    void oneSentenceSaysThatTheChoiceHardlyMatters() {
        PlacementValues placements = PlacementValues.of(valuesOf(EDGE_FULL)).orElseThrow();

        assertThat(placements.matter()).isFalse();
        assertThat(placements.outstanding()).isEmpty();
        assertThat(explain(EDGE_FULL, placements.best().move().text()).text()).startsWith("The choice hardly matters");
    }

    @Test
    void eachLessonsAnswerIsTheBestPlacementAndItsIdeaExplainsThatOrAnError() throws IOException {
        Lessons lessons = Lessons.of(Tzaar.GAME, TestGames.MODULES.formats().reader());
        for (Idea idea : PlacementIdeas.ALL) {
            List<Chapter> tasks = lessons.on(idea);
            assertThat(tasks).hasSize(2).first().matches(task -> task.name().equals(idea.name()));
            for (Chapter task : tasks) {
                Move answer = task.root().mainLine().get(0);
                assertThat(valuesOf(task.start()).all().get(0).move()).isEqualTo(answer);
                assertThat(task.root().children())
                        .as(task.name())
                        .flatMap(tried -> explain(
                                        task.start(), tried.requireMove().text())
                                .idea()
                                .stream()
                                .toList())
                        .contains(idea);
            }
        }
    }
}
