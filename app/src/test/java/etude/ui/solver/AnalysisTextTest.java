package etude.ui.solver;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.analysis.live.ValueDisplay;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Position;
import etude.game.Verdict;
import etude.puzzle.Fixtures;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AnalysisTextTest {
    @Test
    void thePanelHasTheMoversChanceAsTheBoardWritesIt() {
        Position start = TestGames.GAMES.parse("x5o/7/7/7/7/7/o5x o");
        ScoredLine line = new ScoredLine(List.of(start.parseMove("f6")), -150, Verdict.UNKNOWN, Optional.empty());
        ValuedLine value = ValuedLine.of(start, line);
        String onTheBoard = ValueDisplay.AUTOMATIC.of(MoveValue.against(value, value));

        assertThat(AnalysisText.headline(new Snapshot(null, null, null, true, null), start, line))
                .matches("Red \\d+% · Blue " + onTheBoard);
        assertThat(AnalysisText.lineScore(new Snapshot(null, null, null, true, null), start, line, null))
                .isEqualTo("Blue " + onTheBoard);
    }

    @Test
    void aLineThatPlaysForTheMarginIsNotGivenThePositionsCountOfTurns() {
        Position position = TestGames.GAMES.parse(Fixtures.ATAXX_FOUR_WINS);
        Analysis analysis = new Solver(1, 16).analyse(position, SearchLimits.NONE.withExactMargin(true));
        MoveValues values = MoveValueSearch.run(position, new Solver(1, 16), 1_000_000);
        Snapshot snapshot = new Snapshot(analysis, values, null, false, null);

        assertThat(AnalysisText.score(snapshot, position, analysis.best())).isEqualTo("Red wins in 4");
        assertThat(AnalysisText.lineScore(snapshot, position, analysis.best(), values))
                .isEqualTo("Red wins in 5");
        assertThat(AnalysisText.lineScore(snapshot, position, analysis.best(), null))
                .isEqualTo("Red by 3");
    }
}
