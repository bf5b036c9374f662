package etude.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.ScoreText;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.search.SearchLimits;
import etude.study.Chapter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An error has the same figures and the same better line in a stored review as in its explanation. */
class ReviewAndExplanationTest {
    private static final long EXPLAINING_NODES = 5_000;

    @ParameterizedTest
    @CsvSource({"ataxx, 1000", "ataxx, 20000", "tzaar, 1000", "tzaar, 20000"})
    void theyAgreeWhicheverSearchesLonger(String id, long firstLook) throws IOException {
        Chapter game = TestGames.MODULES
                .formats()
                .reader()
                .read(Path.of("../puzzles/" + id + "-sample.etude.json"))
                .study()
                .chapters()
                .get(0);
        Explainer explainer = TestGames.explainer(game.game(), EXPLAINING_NODES);
        FinishedReview finished = Reviewer.within(
                        turns -> SearchLimits.NONE.withNodes(firstLook), 1, any -> explainer.assessor())
                .review(game, unused -> {}, () -> false)
                .orElseThrow();
        List<ReviewedTurn> errors =
                Review.storedIn(finished.writeInto(game)).orElseThrow().errors();

        assertThat(errors).filteredOn(ReviewAndExplanationTest::isEstimate).isNotEmpty();
        for (ReviewedTurn error : errors) {
            Explanation why = explainer.explain(error.played(), () -> false);
            if (isEstimate(error)) {
                assertThat(why.conclusion()).isEqualTo(Explanation.Conclusion.WORSE);
                assertThat(error.change())
                        .isEqualTo(ScoreText.percent(why.before()) + " → " + ScoreText.percent(why.after()));
            }
            if (why.conclusion() == Explanation.Conclusion.WORSE) {
                assertThat(error.before().best().orElseThrow().line())
                        .isEqualTo(why.rival().line());
            }
        }
    }

    private static boolean isEstimate(ReviewedTurn error) {
        return !error.before().evaluation().verdict().isProven()
                && !error.after().evaluation().verdict().isProven();
    }
}
