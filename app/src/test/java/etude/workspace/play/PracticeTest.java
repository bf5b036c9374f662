package etude.workspace.play;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.Level;
import etude.analysis.SolverOptions;
import etude.analysis.review.Retry;
import etude.analysis.review.Review;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Feedback;
import etude.puzzle.Fixtures;
import etude.puzzle.drill.Card;
import etude.study.Chapter;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PracticeTest {
    private final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();

    private final List<Card> errors = new ArrayList<>();

    private Practice practice(Position start) {
        return practice(start, null);
    }

    private Practice practice(Position start, Retry retry) {
        return new Practice(
                PracticeGame.from(start, start.sideToMove()),
                Level.BEGINNER,
                new SolverOptions(1, 1, 1),
                new Coach(Fixtures.explainer(start.game()), retry),
                new Practice.Owner(deliveries::add, () -> {}, errors::add, Duration.ZERO));
    }

    private static void playAny(Practice practice) {
        practice.play(practice.game().position().legalMoves().get(0));
    }

    private void awaitReply(Practice practice) throws InterruptedException {
        while (practice.game().isSolversTurn() && !practice.isStopped()) {
            deliveries.take().run();
        }
    }

    @Test
    void aTakeBackUndoesTheReplyAndTheUsersWholeTurn() throws InterruptedException {
        try (Practice practice = practice(Tzaar.GAME.start())) {
            playAny(practice);
            awaitReply(practice);
            PracticeGame afterOpening = practice.game();
            assertThat(afterOpening.moves()).hasSize(3);
            playAny(practice);
            playAny(practice);
            awaitReply(practice);
            practice.takeBack();
            assertThat(practice.game()).isEqualTo(afterOpening);
            practice.takeBack();
            assertThat(practice.game().moves()).isEmpty();
            assertThat(practice.game().canTakeBack()).isFalse();
        }
    }

    @Test
    void aReplyToAMoveThatWasTakenBackIsDropped() throws InterruptedException {
        try (Practice practice = practice(Ataxx.GAME.start())) {
            playAny(practice);
            deliveries.take().run();
            Runnable reply = deliveries.take();
            practice.takeBack();
            reply.run();
            assertThat(practice.game().moves()).isEmpty();
        }
    }

    @Test
    void afterSwitchingSidesTheSolverMovesAndTheUserCannot() throws InterruptedException {
        try (Practice practice = practice(Ataxx.GAME.start())) {
            practice.switchSides();
            playAny(practice);
            assertThat(practice.game().moves()).isEmpty();
            awaitReply(practice);
            assertThat(practice.game().user()).isEqualTo(Side.SECOND);
            assertThat(practice.game().moves()).hasSize(1);
        }
    }

    @Test
    void theCoachStopsAtABlunderKeepsTheBetterTurnBackAndLetsTheGameGoOn() throws InterruptedException {
        Position start = Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2);
        try (Practice practice = practice(start)) {
            practice.setCoached(true);
            practice.play(start.parseMove("a1"));
            awaitReply(practice);

            assertThat(practice.game().moves()).hasSize(1);
            assertThat(practice.feedback().words().text()).isEqualTo("Your chances go from won to lost.");
            assertThat(practice.feedback().hasSecret()).isTrue();
            assertThat(errors)
                    .singleElement()
                    .satisfies(card -> assertThat(card.fork().branches())
                            .map(branch -> branch.turn().display())
                            .containsExactly("c4", "a1"));

            practice.reveal();
            assertThat(practice.feedback().hasSecret()).isFalse();
            practice.playOn();
            awaitReply(practice);
            assertThat(practice.game().moves()).hasSize(2);
        }
    }

    @Test
    void theCoachLetsASoundTurnPassAndAHintComesInTwoSteps() throws InterruptedException {
        Position start = Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2);
        try (Practice practice = practice(start)) {
            practice.setCoached(true);
            practice.hint();
            deliveries.take().run();
            assertThat(practice.feedback().words().text()).isEqualTo("Look at d4.");
            practice.hint();
            assertThat(practice.feedback().words().text()).isEqualTo("Play c4.");

            practice.play(start.parseMove("c4"));
            awaitReply(practice);
            assertThat(practice.game().moves()).hasSize(2);
            assertThat(errors).isEmpty();
        }
    }

    @Test
    void aSecondTryThatFailsStopsTheGameAndOneThatHoldsDoesNot() throws InterruptedException {
        Position start = Ataxx.GAME.parse(Fixtures.ATAXX_WIN_IN_2);
        try (Practice practice = practice(
                start,
                new Retry(Review.storedIn(Fixtures.reviewed(start, "a1"))
                        .orElseThrow()
                        .errors()
                        .get(0)))) {
            practice.play(start.parseMove("a1"));
            awaitReply(practice);
            assertThat(practice.isStopped()).isTrue();
            assertThat(practice.feedback().words().text())
                    .startsWith("That is what happened")
                    .doesNotContain("c4 wins");

            practice.takeBack();
            assertThat(practice.feedback().words().text()).contains("Find something better");
            practice.play(start.parseMove("c4"));
            awaitReply(practice);
            assertThat(practice.feedback().tone()).isEqualTo(Feedback.Tone.GOOD);
            assertThat(practice.game().moves()).hasSize(2);
        }
    }

    @Test
    void aKeptGameHasItsResult() {
        Position start = Ataxx.GAME.parse(Fixtures.ATAXX_TWO_WINS_IN_1);
        PracticeGame game = PracticeGame.from(start, Side.FIRST);
        Function<PracticeGame, Map<String, String>> tags =
                kept -> kept.asChapter(Level.CLUB, LocalDate.EPOCH).tags();

        assertThat(tags.apply(game)).doesNotContainKey(Chapter.RESULT);
        assertThat(tags.apply(game.play(start.parseMove("b1c3")))).containsEntry(Chapter.RESULT, "1-0");
        assertThat(tags.apply(game.withResignation()))
                .containsEntry(Chapter.RESULT, "0-1")
                .containsEntry("Termination", "resignation");
        assertThat(game.withResignation().takenBack()).isEqualTo(game);
    }

    @Test
    void aForcedPassIsNothingToTakeBack() {
        Position blocked = Ataxx.GAME.parse("7/7/7/7/ooo4/ooo4/xoo4 x");
        Move pass = blocked.parseMove("0000");
        assertThat(PracticeGame.from(blocked, Side.FIRST).play(pass).canTakeBack())
                .isFalse();
    }
}
