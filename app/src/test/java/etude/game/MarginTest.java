package etude.game;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import org.junit.jupiter.api.Test;

class MarginTest {
    @Test
    void aWipeOutIsProvenAndWorthEveryOpenSquare() {
        Position large = Ataxx.GAME.parse("x7o/9/9/9/4-4/9/9/9/o7x x 0 1");

        assertThat(Margin.exactly(80).isWipeOut(large)).isTrue();
        assertThat(Margin.exactly(-80).isWipeOut(large)).isTrue();
        assertThat(Margin.exactly(78).isWipeOut(large)).isFalse();
        assertThat(Margin.about(80).isWipeOut(large)).isFalse();
    }
}
