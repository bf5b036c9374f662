package etude.workspace.play;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.Level;
import etude.analysis.SolverOptions;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PracticeTest {
    private final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();

    private Practice practice(Position start) {
        return new Practice(
                PracticeGame.from(start, start.sideToMove()),
                Level.BEGINNER,
                new SolverOptions(1, 1, 1),
                null,
                new Practice.Owner(deliveries::add, () -> {}, Duration.ZERO));
    }

    private static void playAny(Practice practice) {
        practice.play(practice.game().position().legalMoves().get(0));
    }

    private void awaitReply(Practice practice) throws InterruptedException {
        while (practice.game().isSolversTurn()) {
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
    void aForcedPassIsNothingToTakeBack() {
        Position blocked = Ataxx.GAME.parse("7/7/7/7/ooo4/ooo4/xoo4 x");
        Move pass = blocked.parseMove("0000");
        assertThat(PracticeGame.from(blocked, Side.FIRST).play(pass).canTakeBack())
                .isFalse();
    }
}
