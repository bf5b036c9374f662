package etude.analysis.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import etude.TestGames;
import etude.analysis.selfplay.Results;
import etude.game.Game;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FairnessTest {
    private static Fairness play(Position start, int games) {
        return new FairnessTrial(start, 200, new Random(1), () -> false).play(games, soFar -> {});
    }

    @Test
    void theIntervalIsWilsons() {
        Fairness results = new Fairness(new Results(60, 0, 40), 100);

        assertThat(results.of(Side.FIRST).atLeast()).isCloseTo(0.5020, within(1e-4));
        assertThat(1 - results.of(Side.SECOND).atLeast()).isCloseTo(0.6906, within(1e-4));
        assertThat(results.first().error()).isCloseTo(0.0980, within(1e-4));
    }

    @Test
    void aClearSweepOfFewGamesStillHasAMargin() {
        assertThat(new Fairness(new Results(3, 0, 0), 3).first().error()).isGreaterThan(0.5);
        assertThat(Fairness.NONE.first().error()).isEqualTo(0.5);
    }

    @Test
    void concludesOnlyWhatTheMarginAllows() {
        assertThat(new Fairness(new Results(3, 0, 0), 3).conclusion(Ataxx.GAME)).isEqualTo("Too few games to tell");
        assertThat(new Fairness(new Results(40, 0, 60), 100).conclusion(Ataxx.GAME))
                .isEqualTo("Favours Blue");
        assertThat(new Fairness(new Results(45, 20, 35), 100).conclusion(Ataxx.GAME))
                .isEqualTo("Even, within the margin");
    }

    @Test
    void creditsTheSideThatWinsWhoeverIsToMove() {
        assertThat(play(TestGames.GAMES.parse("oooo/oooo/ooox/oo1x x"), 4)
                        .first()
                        .losses())
                .isEqualTo(4);
        assertThat(play(TestGames.GAMES.parse("xxxx/xxxx/xxxo/xx1o o"), 4)
                        .first()
                        .wins())
                .isEqualTo(4);
    }

    @Test
    void theGamesDiffer() {
        for (Game game : TestGames.GAMES.all()) {
            Fairness results = play(game.start(), 6);

            assertThat(results.games()).isEqualTo(6);
            assertThat(results.distinct()).isGreaterThan(3);
        }
    }

    @Test
    void aGameCutShortDoesNotCount() {
        List<Fairness> reports = new ArrayList<>();
        Fairness results = new FairnessTrial(Ataxx.GAME.start(), 200, new Random(1), () -> reports.size() == 2)
                .play(9, reports::add);

        assertThat(results.games()).isEqualTo(2);
    }
}
