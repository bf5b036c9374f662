package etude.analysis.values;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.puzzle.Fixtures;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import org.junit.jupiter.api.Test;

/** The position is won in 4. The move that wins by the most takes 5, and must not be given the position's count. */
class MarginLineTest {
    private static final Position START = TestGames.GAMES.parse(Fixtures.ATAXX_FOUR_WINS);
    private static final Move WIDEST = START.parseMove("d1c3");
    private static final SearchLimits LIMITS =
            SearchLimits.NONE.withNodes(300_000).withExactMargin(true);
    private static final Explainer EXPLAINER = TestGames.explainer(START.game(), LIMITS.nodes());

    private final Analysis analysis = new Solver(1, 16).analyse(START, LIMITS);

    @Test
    void eachMoveHasItsOwnCount() {
        MoveValues values =
                MoveValueSearch.run(START, new Solver(1, 16), 1_000_000).sharpenedBy(analysis);

        assertThat(analysis.best().moves()).startsWith(WIDEST);
        assertThat(values.verdict()).isEqualTo(Verdict.win(4, true));
        assertThat(values.valueOf(WIDEST).orElseThrow().value().verdict()).isEqualTo(Verdict.win(5, true));
    }

    @Test
    void aReviewsLineHasACountThatIsTrueOfItsFirstTurnToo() {
        Analysis found = new LineSearch(LIMITS, () -> false).analyse(START);

        assertThat(found.best().moves()).startsWith(WIDEST);
        assertThat(found.verdict()).isEqualTo(Verdict.win(5, false));
    }

    @Test
    void theBestTurnIsExplainedWithItsOwnCount() {
        Explanation why = EXPLAINER.explain(Line.at(START), () -> false);

        assertThat(why.played().turn().moves()).containsExactly(WIDEST);
        assertThat(why.played().verdict().turns()).isEqualTo(5);
    }

    @Test
    void aBetterTurnIsExplainedWithItsOwnCount() {
        Explanation why = EXPLAINER.explain(Line.at(START).then(START.parseMove("a6")), () -> false);

        assertThat(why.rival().turn().moves()).containsExactly(WIDEST);
        assertThat(why.rival().verdict().turns()).isEqualTo(5);
    }
}
