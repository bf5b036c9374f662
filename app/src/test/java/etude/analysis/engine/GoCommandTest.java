package etude.analysis.engine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.SearchLimits;
import org.junit.jupiter.api.Test;

class GoCommandTest {
    private static SearchLimits limits(Position position, String words) {
        return GoCommand.parse(new ProtocolLine(words), position).limits();
    }

    @Test
    void aTimedSearchUsesNearlyAllOfItsTimeAndNoProver() {
        SearchLimits limits = limits(Ataxx.GAME.start(), "movetime 50");
        assertThat(limits.millis()).isEqualTo(49);
        assertThat(limits.proofs()).isEqualTo(SearchLimits.Proofs.OFF);
    }

    @Test
    void theMoversOwnClockCounts() {
        Position red = Ataxx.GAME.start();
        assertThat(limits(red, "btime 100 wtime 100000").millis()).isLessThan(50);
        assertThat(limits(red.play("f2"), "btime 100 wtime 100000").millis()).isGreaterThan(1000);
        assertThat(limits(red.play("f2"), "p1time 100000 p2time 100").millis()).isLessThan(50);
        assertThat(limits(Tzaar.GAME.start(), "wtime 100 btime 100000").millis())
                .isLessThan(50);
    }

    @Test
    void anIncrementIsNeverSpentBeforeItIsThere() {
        assertThat(limits(Ataxx.GAME.start(), "btime 100 wtime 100 binc 5000 winc 5000 movestogo 1")
                        .millis())
                .isLessThanOrEqualTo(50);
    }

    @Test
    void withNoLimitItIsInfinite() {
        assertThat(GoCommand.parse(new ProtocolLine(""), Ataxx.GAME.start()).infinite())
                .isTrue();
        assertThat(GoCommand.parse(new ProtocolLine("depth 500"), Ataxx.GAME.start())
                        .infinite())
                .isFalse();
    }
}
