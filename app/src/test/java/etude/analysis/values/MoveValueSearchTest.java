package etude.analysis.values;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import etude.search.ScoredLine;
import etude.search.proof.Prover;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveValueSearchTest {
    private static final String SECOND_ACTION =
            "Z3tt.t/..ztTR/..z5tTRz/...TTRZt/z....T.T/t.TRzr.Z2/R.TZ2.tz/t...rT/T.ZtT b second";
    private static final String SMALL_BOARD = "x3o/5/2-2/5/o3x x 0 1";
    private static final String FEW_STACKS =
            "tTTZ4T/..tz7../......T/RR5....../tZ.....Z2/......../R2....../.r...r/Tr3..t b first";

    private static MoveValues values(String position, long nodes) {
        return MoveValueSearch.run(TestGames.GAMES.parse(position), new Solver(1, 4), nodes);
    }

    static Stream<Position> positions() {
        Stream<Position> parsed = Stream.of(
                        "x5o/7/7/7/7/7/o5x x 0 1", "xoo4/ooo4/ooo4/7/7/7/7 x 0 1", "xxx/xxx/xxo o 0 1", SECOND_ACTION)
                .map(TestGames.GAMES::parse);
        return Stream.concat(
                parsed, Stream.of(Tzaar.GAME.start(), TzaarSetup.tournament().toPosition(Set.of())));
    }

    @ParameterizedTest
    @MethodSource("positions")
    void theFirstAnswerHasEveryLegalActionOnceEvenIfStoppedAtOnce(Position position) {
        List<MoveValues> told = new ArrayList<>();
        MoveValues values = MoveValueSearch.run(position, new Solver(1, 1), () -> true, told::add);

        assertThat(told).containsExactly(values);
        assertThat(values.all()).map(MoveValue::move).containsExactlyInAnyOrderElementsOf(position.legalMoves());
        assertThat(values.all()).map(MoveValue::loss).isSorted().allMatch(loss -> loss >= 0);
        assertThat(values.all()).allMatch(move -> move.value().turn().endsTurn());
    }

    @ParameterizedTest
    @ValueSource(strings = {SMALL_BOARD, FEW_STACKS, SECOND_ACTION, "7/7/7/7/7/7/xo5 x 0 1"})
    void aVerdictIsProvenAndCountsTheWinnersTurnsFromThePosition(String text) {
        MoveValues values = values(text, 100_000);
        Position start = values.position();
        Prover prover = new Prover(4);
        List<MoveValue> decided = values.all().stream()
                .filter(move -> move.value().verdict().isDecisive()
                        && move.value().verdict().turns() <= 3)
                .toList();

        assertThat(decided).isNotEmpty().allSatisfy(move -> {
            Verdict verdict = move.value().verdict();
            Position after = start.play(move.move());
            boolean wins = verdict.kind() == Verdict.Kind.WIN;
            Side winner = wins ? start.sideToMove() : start.sideToMove().opponent();
            int left = verdict.turns() - (wins && (after.startsTurn() || after.isOver()) ? 1 : 0);
            assertThat(prover.winsWithin(after, winner, left, Long.MAX_VALUE, () -> false))
                    .isEqualTo(Prover.Answer.YES);
            if (verdict.shortest() && left > 0) {
                assertThat(prover.winsWithin(after, winner, left - 1, Long.MAX_VALUE, () -> false))
                        .isEqualTo(Prover.Answer.NO);
            }
        });
    }

    @Test
    void endsByItselfOnceAllIsProvenAndAgreesWithTheProver() {
        MoveValues values = values("xo1/xo-/--- x 0 1", Long.MAX_VALUE);

        assertThat(values.verdict()).isEqualTo(Verdict.win(1, true));
        assertThat(values.all()).allMatch(move -> move.value().verdict().isProven());
    }

    @Test
    void manyActionsGetHastyValuesBeforeTheSolverIsAsked() {
        Position opened =
                Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));
        Position crowded = opened.play(opened.legalMoves().get(0));
        List<MoveValues> told = new ArrayList<>();

        MoveValueSearch.run(crowded, new Solver(1, 1), () -> !told.isEmpty(), told::add);

        assertThat(told)
                .hasSize(2)
                .allSatisfy(values -> assertThat(values.all())
                        .map(MoveValue::move)
                        .containsExactlyInAnyOrderElementsOf(crowded.legalMoves()));
    }

    @Test
    void theSameNodesGiveTheSameValues() {
        assertThat(values(SECOND_ACTION, 30_000)).isEqualTo(values(SECOND_ACTION, 30_000));
    }

    @Test
    void valuesAndAnAnalysisShowOneCountForOneFact() {
        Position start = Ataxx.GAME.start();
        Line first = Line.at(start).then(start.parseMove("f2"));
        Line second = Line.at(start).then(start.parseMove("b6"));
        ValuedLine open = new ValuedLine(second, 0.4, Verdict.UNKNOWN, Optional.empty());
        for (Verdict own : List.of(Verdict.win(5, false), Verdict.win(3, false), Verdict.win(3, true))) {
            MoveValues values = MoveValues.of(start, List.of(open, ValuedLine.proven(first, own)), Verdict.UNKNOWN);
            for (Verdict found : List.of(Verdict.UNKNOWN, Verdict.win(4, false), Verdict.win(3, true))) {
                Analysis analysis = new Analysis(start, List.of(new ScoredLine(first.moves(), 0, found)), 1, 1, 1);
                MoveValues shown = values.sharpenedBy(analysis);

                assertThat(values.sharpen(analysis).verdict().turns())
                        .isEqualTo(shown.verdict().turns())
                        .isEqualTo(shown.all().get(0).value().verdict().turns())
                        .isEqualTo(found.isProven() ? Math.min(found.turns(), own.turns()) : own.turns());
                // That this move wins no faster does not show that no other does.
                assertThat(values.sharpen(analysis).verdict().shortest()).isEqualTo(found.shortest());
            }
        }
    }

    @Test
    void aRefutedFavouriteDoesNotMakeThePositionLost() {
        Position start = Ataxx.GAME.start();
        Line refuted = Line.at(start).then(start.parseMove("f2"));
        ValuedLine open =
                new ValuedLine(Line.at(start).then(start.parseMove("b6")), 0.4, Verdict.UNKNOWN, Optional.empty());
        MoveValues values =
                MoveValues.of(start, List.of(ValuedLine.proven(refuted, Verdict.loss(3, true)), open), Verdict.UNKNOWN);
        Analysis shown = values.sharpen(
                new Analysis(start, List.of(new ScoredLine(refuted.moves(), 90, Verdict.UNKNOWN)), 1, 1, 1));

        assertThat(shown.best().moves()).isEqualTo(open.line().moves());
        assertThat(ScoreText.of(start, shown.best())).isEqualTo("Blue 60%");
    }

    @Test
    void inALostPositionNoMoveKeepsAChance() {
        Position start = Ataxx.GAME.start();
        ScoredLine toughest = new ScoredLine(List.of(start.parseMove("f2")), 0, Verdict.loss(4, true));
        MoveValues shown = values(start.text(), 0).sharpenedBy(new Analysis(start, List.of(toughest), 1, 1, 1));

        assertThat(shown.verdict()).isEqualTo(Verdict.loss(4, true));
        assertThat(shown.all()).map(move -> move.value().label()).containsOnly("L4", "L≤4");
    }
}
