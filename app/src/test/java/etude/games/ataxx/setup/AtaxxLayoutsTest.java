package etude.games.ataxx.setup;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxSetup;
import etude.games.tzaar.rules.TzaarSetup;
import etude.workspace.compose.Seeds;
import etude.workspace.compose.Transforms;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtaxxLayoutsTest {
    @Test
    void aRandomLayoutOfAnySizeIsSoundAndTheSameForBothSides() {
        for (int files = Ataxx.MIN_SIZE; files <= Ataxx.MAX_SIZE; files++) {
            for (int ranks = Ataxx.MIN_SIZE; ranks <= Ataxx.MAX_SIZE; ranks++) {
                AtaxxSetup layout = AtaxxLayouts.random(files, ranks, Seeds.random(100L * files + ranks));

                assertThat(layout.problems()).isEmpty();
                assertThat(layout.count(Ataxx.OBSTACLE)).isPositive();
                assertThat(Transforms.mirrored(layout).withColoursSwapped()).isEqualTo(layout);
                assertThat(Transforms.upsideDown(layout).withColoursSwapped()).isEqualTo(layout);
            }
        }
    }

    @Test
    void neighbouringSeedsGiveDifferentLayouts() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> AtaxxLayouts.random(9, 9, Seeds.random(seed)))
                        .distinct())
                .hasSizeGreaterThan(17);
    }

    /** People pass seeds around, so what one stands for must never change. */
    @Test
    void aSeedKeepsItsMeaning() {
        assertThat(AtaxxLayouts.random(7, 7, Seeds.random(42)).text()).isEqualTo("x--1--o/7/7/3-3/7/7/o--1--x x 0 1");
        assertThat(TzaarSetup.shuffled(Seeds.random(42)).text())
                .isEqualTo("RTRZr/rTTzrT/zRttrTt/tRRRZztt/tTzZZtrT/tZrTtTrt/TTrzTrZ/TztttR/tTRTR w open");
    }

    @ParameterizedTest
    @CsvSource({"7, 7, x5o/7/7/3-3/7/7/o5x", "3, 3, x1o/1-1/o1x", "4, 3, x2o/4/o2x"})
    void resizingKeepsTheCornersAndWhereItCanTheCentre(int files, int ranks, String expected) {
        AtaxxSetup five = Ataxx.GAME.parseSetup("x3o/5/2-2/5/o3x o 3 9");

        assertThat(AtaxxLayouts.resized(five, files, ranks).text()).isEqualTo(expected + " o 3 9");
    }
}
