package etude.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.game.Verdict;
import etude.games.tzaar.rules.Tzaar;
import etude.search.ScoredLine;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreTextTest {
    private static final Position WHITE = Tzaar.GAME.start();
    private static final Position BLACK = WHITE.play(WHITE.legalMoves().get(0));

    private static String text(Position position, int score, Verdict verdict) {
        return ScoreText.of(position, new ScoredLine(List.of(), score, verdict));
    }

    @Test
    void aProofNamesTheWinnerAndSaysWhenNIsOnlyABound() {
        assertThat(text(WHITE, 0, Verdict.win(3, true))).isEqualTo("White wins in 3");
        assertThat(text(BLACK, 0, Verdict.loss(5, false))).isEqualTo("White wins in at most 5");
        assertThat(text(BLACK, 0, Verdict.win(1, false))).isEqualTo("Black wins in 1");
        assertThat(text(BLACK, 900, Verdict.DRAW)).isEqualTo("Draw");
    }

    @Test
    void anEstimateNamesTheFavouriteAndIsNeverCertain() {
        assertThat(text(BLACK, 120, Verdict.UNKNOWN)).isEqualTo("Black 73%");
        assertThat(text(BLACK, 1, Verdict.UNKNOWN)).isEqualTo("50% each");
        assertThat(text(BLACK, -29_999, Verdict.UNKNOWN)).isEqualTo("White 99%");
    }
}
