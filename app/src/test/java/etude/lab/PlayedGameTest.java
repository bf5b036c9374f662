package etude.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import etude.game.Board;
import etude.game.Position;
import etude.games.tzaar.rules.TzaarSetup;
import etude.search.Score;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlayedGameTest {
    @Test
    void aLayoutIsWorthTheSameFromItsFirstPieceToItsLast() {
        Position start = TzaarSetup.tournament().toPosition(Set.of());
        Board board = start.board();
        int placements = 60;
        short[] played = new short[placements + 1];
        int[] moves = new int[Board.MAX_MOVES];
        for (int i = 0; i < played.length; i++) {
            board.generate(moves);
            played[i] = (short) moves[0];
            board.make(moves[0]);
        }
        short[] scores = new short[played.length];
        scores[placements] = Score.PER_LOGIT;

        float[] targets = new PlayedGame(start, played, played, scores, 0).targets(0);

        float forWhite = (float) Logistic.of(1);
        for (int i = 0; i < targets.length; i++) {
            assertThat(targets[i]).isCloseTo(i % 2 == 0 ? forWhite : 1 - forWhite, within(1e-6f));
        }
    }
}
