package etude.analysis.live;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.ScoreText;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Symmetries;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiveAnalysisTest {
    private static final Position START = Ataxx.GAME.start();

    private static Line line(String move) {
        return Line.at(START).then(START.parseMove(move));
    }

    private static ValuedLine estimate(String move, double chance) {
        return new ValuedLine(line(move), chance, Verdict.UNKNOWN, Optional.empty());
    }

    private static MoveValues values(ValuedLine... bestFirst) {
        return new MoveValues(
                START,
                Stream.of(bestFirst)
                        .map(value -> MoveValue.against(bestFirst[0], value))
                        .toList(),
                Verdict.UNKNOWN);
    }

    private static Analysis analysis(Line line, int score, Verdict verdict) {
        return new Analysis(line.start(), List.of(new ScoredLine(line.moves(), score, verdict)), 9, 1, 1);
    }

    @Test
    void theSolversChoiceLeadsTheListWithTheSolversFigure() {
        Analysis analysis = analysis(line("f2"), 0, Verdict.UNKNOWN);
        MoveValues agreed = LiveAnalysis.of(
                        analysis, values(estimate("g2", 0.7), estimate("f2", 0.6), estimate("f1", 0.3)))
                .values();
        assertThat(agreed.all())
                .map(value -> value.move().text() + " " + value.value().label())
                .containsExactly("f2 50", "g2 50", "f1 30");
    }

    private static List<String> agreed(ScoredLine best) {
        Analysis analysis =
                new Analysis(START, List.of(best, new ScoredLine(line("g2").moves(), 0, Verdict.UNKNOWN)), 9, 1, 1);
        MoveValues values = values(estimate("g1e1", 0.7), estimate("b6", 0.6), estimate("f2", 0.55));
        return LiveAnalysis.of(analysis, values).values().all().stream()
                .map(value -> value.move().text() + " " + value.value().label())
                .toList();
    }

    @Test
    void aMirrorImageOfTheSolversChoiceHasItsFigure() {
        assertThat(agreed(new ScoredLine(line("f2").moves(), Score.PER_CAREFUL_LOGIT, Verdict.UNKNOWN)))
                .containsExactly("f2 73", "b6 73", "g1e1 50");
    }

    @Test
    void aMirrorImageOfAProvenWinIsNotHeldToTheOtherLines() {
        assertThat(agreed(new ScoredLine(line("f2").moves(), 0, Verdict.win(3, true))))
                .containsExactly("f2 W3", "b6 60", "g1e1 50");
    }

    @Test
    void theRotationsOfTzaarsBestOpeningLoseNothing() {
        Position start = Tzaar.GAME.start();
        Analysis analysis = new Solver(1, 1)
                .analyse(start, SearchLimits.NONE.withNodes(2_000).withLines(3), () -> false, unused -> {});
        List<MoveValue> all = LiveAnalysis.of(analysis, MoveValueSearch.run(start, new Solver(1, 1), 0))
                .values()
                .all();
        String best = Symmetries.key(start.play(all.get(0).move()));

        assertThat(all)
                .filteredOn(value -> Symmetries.key(start.play(value.move())).equals(best))
                .hasSizeGreaterThan(1)
                .allMatch(value -> value.loss() == 0);
    }

    @Test
    void aRefutedFavouriteDoesNotMakeThePositionLost() {
        MoveValues values = values(estimate("g2", 0.4), ValuedLine.proven(line("f2"), Verdict.loss(4, true)));
        Analysis shown = LiveAnalysis.of(analysis(line("f2"), 0, Verdict.UNKNOWN), values)
                .analysis();
        assertThat(ScoreText.of(START, shown.best())).isEqualTo("Blue 60%");
        assertThat(shown.best().moves()).isEqualTo(line("g2").moves());
    }
}
