package etude.ui.solver;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import org.junit.jupiter.api.Test;

class AnalysisTextTest {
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
