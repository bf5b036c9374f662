package etude.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import org.junit.jupiter.api.Test;

class ThreatTest {
    @Test
    void theOtherSideBeginsAWholeTurnOnTheSameBoard() {
        Position position = Tzaar.GAME.start();
        for (int action = 0; action < 3; action++) {
            position = position.play(position.legalMoves().get(0));
            Position theirs = Threat.position(position).orElseThrow();
            assertThat(theirs.sideToMove()).isEqualTo(position.sideToMove().opponent());
            assertThat(theirs.startsTurn()).isTrue();
            assertThat(theirs.setup().pieces()).isEqualTo(position.setup().pieces());
        }
    }

    @Test
    void aFinishedGameHasNone() {
        assertThat(Threat.position(Ataxx.GAME.parse("3/3/x2 o"))).isEmpty();
    }
}
