package etude.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.search.solver.LeadSearch.Lead;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadSearchTest {
    private final LeadSearch search = new LeadSearch(() -> false);

    /** The TZAAR key's actions come in either order, and are still one turn. */
    @ParameterizedTest
    @CsvSource({Fixtures.TZAAR_WIN_IN_2 + ", b2c3 i2f2", Fixtures.ATAXX_DEFENCE + ", c1"})
    void aWinLeadsWhereEveryOtherTurnLoses(String position, String key) {
        Position start = TestGames.GAMES.parse(position);

        Lead lead = search.search(start, 30_000);

        assertThat(lead.turn().end()).isEqualTo(start.playAll(Fixtures.moves(start, key)));
        assertThat(lead.leadsBy(0.8)).isTrue();
    }

    @Test
    void aSecondWinIsARival() {
        Lead lead = search.search(TestGames.GAMES.parse(Fixtures.ATAXX_TWO_WINS_IN_1), 1_000);

        assertThat(lead.hasRivalFrom(0.99)).isTrue();
    }

    @Test
    void nothingLeadsInALostGame() {
        assertThat(search.search(TestGames.GAMES.parse("oooo/oooo/1xx1/oooo x 0 1"), 1_000)
                        .leadsBy(0.1))
                .isFalse();
    }
}
