package etude.analysis.review;

import static etude.analysis.review.ErrorSeverity.BLUNDER;
import static etude.analysis.review.ErrorSeverity.INACCURACY;
import static etude.analysis.review.ErrorSeverity.MISTAKE;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.SearchLimits;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private static final Position ATAXX = Ataxx.GAME.start();

    private static List<ErrorSeverity> judgements(ScriptedGame game) {
        return game.review().turns().stream()
                .map(turn -> turn.severity().orElse(null))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0.7,", "0.551,", "0.55,INACCURACY", "0.501,INACCURACY", "0.5,MISTAKE", "0.451,MISTAKE", "0.45,BLUNDER"
    })
    void fiveTenAndFifteenPoints(double after, ErrorSeverity expected) {
        ReviewedPosition first = new ReviewedPosition(MovePath.ROOT, ATAXX, new Evaluation(0.6, Verdict.UNKNOWN, 1));
        ReviewedPosition second =
                new ReviewedPosition(MovePath.ROOT, ATAXX.play("f2"), new Evaluation(after, Verdict.UNKNOWN, 1));
        assertThat(new ReviewedTurn(first, second).severity().orElse(null)).isEqualTo(expected);
    }

    @Test
    void eachSideAnswersForItsOwnLosses() {
        ScriptedGame game = new ScriptedGame(ATAXX, 50, 50, 62, 62, 90);
        assertThat(judgements(game)).containsExactly(null, MISTAKE, null, BLUNDER);
        assertThat(game.review().accuracy(Side.FIRST)).hasValue(100);
        assertThat(game.review().accuracy(Side.SECOND).orElseThrow()).isBetween(35.0, 45.0);
        assertThat(game.review().count(Side.SECOND, BLUNDER)).isOne();
    }

    @Test
    void aTzaarTurnIsJudgedAsAWhole() {
        ScriptedGame game = new ScriptedGame(Tzaar.GAME.start(), 50, 50, 80, 80);
        assertThat(judgements(game)).containsExactly(null, BLUNDER, null);
        ReviewedTurn error = game.review().errors().get(0);
        assertThat(error.moves()).hasSize(2);
        assertThat(game.review().turnAt(game.after(2).parent())).contains(error);
    }

    @Test
    void theSolversOwnChoiceIsNeverAnError() {
        assertThat(judgements(new ScriptedGame(ATAXX, 70, 30).preferring(0, 0))).containsOnlyNulls();
        assertThat(judgements(new ScriptedGame(ATAXX, 70, 30).preferring(0, 0).proving(0, Verdict.win(4, true))))
                .containsOnlyNulls();
    }

    @Test
    void aProvenWinLetSlipIsAnErrorButASlowerWinIsNot() {
        Verdict win = Verdict.win(2, true);
        assertThat(judgements(new ScriptedGame(ATAXX, 99, 92).proving(0, win))).containsExactly(BLUNDER);
        assertThat(judgements(new ScriptedGame(ATAXX, 99, 99).proving(0, win))).containsExactly(INACCURACY);
        assertThat(judgements(new ScriptedGame(ATAXX, 99, 99).proving(0, win).proving(1, Verdict.loss(6, false))))
                .containsOnlyNulls();
    }

    @Test
    void aProofReachesBackOnlyThroughTheWinnersOwnTurn() {
        Review review = new ScriptedGame(ATAXX, 50, 50, 50, 50)
                .preferring(1, 0)
                .proving(3, Verdict.loss(2, true))
                .review();
        assertThat(review.positions())
                .map(reviewedPosition -> reviewedPosition.evaluation().verdict())
                .containsExactly(Verdict.UNKNOWN, Verdict.UNKNOWN, Verdict.win(3, false), Verdict.loss(2, true));
        assertThat(review.positions().get(1).chance(Side.FIRST)).isLessThan(1);
    }

    @Test
    void nextAndPreviousMistakeWorkFromVariationsToo() {
        ScriptedGame game = new ScriptedGame(ATAXX, 50, 20, 20, 20, 60);
        Review review = game.review();
        List<ReviewedTurn> errors = review.errors();
        assertThat(review.nextError(MovePath.ROOT, Optional.empty())).contains(errors.get(0));
        assertThat(review.nextError(game.after(1), Optional.empty())).contains(errors.get(1));
        assertThat(review.nextError(game.after(4), Optional.empty())).isEmpty();
        assertThat(review.previousError(game.after(4), Optional.empty())).contains(errors.get(0));
        assertThat(review.previousError(game.after(1), Optional.empty())).isEmpty();
        assertThat(review.nextError(game.betterLine(3), Optional.empty())).contains(errors.get(1));
        assertThat(review.previousError(game.betterLine(1), Optional.empty())).contains(errors.get(0));
        assertThat(review.turnAt(game.betterLine(1))).isEmpty();
    }

    @Test
    void onesOwnErrorsComeFirst() {
        ScriptedGame game = new ScriptedGame(ATAXX, 50, 20, 20, 20, 60);
        Review review = game.review();
        List<ReviewedTurn> errors = review.errors();
        Optional<Side> mine = Optional.of(Side.SECOND);

        assertThat(review.nextError(MovePath.ROOT, mine)).contains(errors.get(1));
        assertThat(review.nextError(game.after(4), mine)).contains(errors.get(0));
        assertThat(review.nextError(game.after(1), mine)).isEmpty();
        assertThat(review.previousError(game.after(1), mine)).contains(errors.get(1));
    }

    @Test
    void theTurningPointsAreTheWorstErrorsInOrder() {
        Review many = new ScriptedGame(ATAXX, 50, 44, 74, 62, 82, 42).review();
        Review few = new ScriptedGame(ATAXX, 50, 44, 74, 67, 67).review();

        assertThat(many.turningPoints()).map(many.turns()::indexOf).containsExactly(1, 3, 4);
        assertThat(few.turningPoints()).map(few.turns()::indexOf).containsExactly(1, 2);
    }

    @Test
    void aLostGameStaysLostAndTheCountOfTurnsNeverRises() {
        Review review = new ScriptedGame(ATAXX, 1, 1, 1)
                .preferring(1, 0)
                .proving(0, Verdict.loss(3, true))
                .proving(1, Verdict.win(7, false))
                .review();

        assertThat(review.positions())
                .map(ReviewedPosition::describe)
                .containsExactly("Blue wins in 3", "Blue wins in at most 3", "Blue wins in at most 2");
    }

    @Test
    void aDecidedGameGetsALongerLookForAProof() {
        ScriptedGame proven = new ScriptedGame(ATAXX, 50, 1, 1).preferring(0, 0).proving(2, Verdict.loss(6, false));
        Review review = new ScriptedGame(ATAXX, 1, 1, 1).onSecondLook(proven).review();

        assertThat(review.positions().get(2).describe()).isEqualTo("Blue wins in at most 6");
        assertThat(review.positions().get(1).describe()).isEqualTo("Blue wins in at most 7");
    }

    @Test
    void aReviewIsTheSameWithAnyNumberOfThreads() {
        Chapter game = new ScriptedGame(Tzaar.GAME.start(), 50, 50, 50, 50, 50, 50).chapter();
        IntFunction<Optional<FinishedReview>> review = threads -> Reviewer.within(
                        turns -> SearchLimits.NONE.withNodes(4_000),
                        threads,
                        any -> TestGames.explainer(any, 4_000).assessor())
                .review(game, unused -> {}, () -> false);

        assertThat(review.apply(3)).isPresent().isEqualTo(review.apply(1));
    }

    @Test
    void reportsProgressAndCanBeCancelled() {
        List<Double> progress = new ArrayList<>();
        Reviewer reviewer = Reviewer.timed(1, 1, TestGames.MODULES::assessor);
        assertThat(reviewer.review(
                        new ScriptedGame(ATAXX, 50, 50, 50, 50).chapter(), progress::add, () -> progress.size() == 2))
                .isEmpty();
        assertThat(progress).hasSize(2).isSorted().allMatch(share -> share > 0 && share < 1);
    }

    @Test
    void anErrorThatOnlyTheCheckOfItsNeighbourBringsOutIsCheckedToo() {
        ScriptedGame game = new ScriptedGame(ATAXX, 50, 50, 70);
        assertThat(judgements(game.onSecondLook(new ScriptedGame(ATAXX, 31, 30, 70))))
                .containsExactly(null, BLUNDER);
    }

    @Test
    void aBetterTurnThatIsProvenToLoseIsNoProofThatThePositionIsLost() {
        ScriptedGame refuted =
                new ScriptedGame(ATAXX, 1, 1).proving(0, Verdict.loss(3, true)).proving(1, Verdict.win(2, true));
        Review review = new ScriptedGame(ATAXX, 60, 30).onSecondLook(refuted).review();
        assertThat(review.positions().get(0).evaluation().verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aBetterTurnThatDoesNotBearASecondLookIsNotHeldAgainstThePlayer() {
        ScriptedGame game = new ScriptedGame(ATAXX, 60, 30);
        assertThat(judgements(game)).containsExactly(BLUNDER);
        assertThat(judgements(game.onSecondLook(new ScriptedGame(ATAXX, 32, 30))))
                .containsOnlyNulls();
    }
}
