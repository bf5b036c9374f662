package etude.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LevelTest {
    private final Solver solver = new Solver(1, 1);
    private final Random random = new Random(1);

    private Position reply(Level level, Position position) {
        return position.playAll(level.chooseTurn(solver, position, random, () -> false));
    }

    @ParameterizedTest
    @EnumSource(names = {"BEGINNER", "NOVICE", "CASUAL", "CLUB"})
    void playsAWholeTurn(Level level) {
        Position after = reply(level, reply(level, Tzaar.GAME.start()));
        assertThat(after.sideToMove()).isEqualTo(Side.FIRST);
        assertThat(after.startsTurn()).isTrue();
    }

    @Test
    void aCarelessBeginnerStillTakesAWinAndNeverEndsTheGameByItsOwnHand() {
        Position winInOne =
                Tzaar.GAME.parse("R..../....../.T.t.z./......../......../......../..t2..r./..r.../Z..T. w first");
        Position lastTzaar =
                Tzaar.GAME.parse("R..../....../.T.t.Z./......../......../......../...r.T./.....t/.z... w first");
        for (int game = 0; game < 20; game++) {
            assertThat(reply(Level.BEGINNER, winInOne).status()).startsWith("White wins");
            assertThat(reply(Level.BEGINNER, lastTzaar).status()).doesNotStartWith("Black wins");
        }
    }

    @Test
    void aClubPlayerBeatsABeginner() {
        int wins = 0;
        for (Position start : List.of(Ataxx.GAME.start(), Tzaar.GAME.start())) {
            for (int game = 0; game < 4; game++) {
                Side club = Side.of(game % 2);
                Position position = start;
                while (!position.isOver()) {
                    position = reply(position.sideToMove() == club ? Level.CLUB : Level.BEGINNER, position);
                }
                wins += position.outcome().orElseThrow().winner() == club ? 1 : 0;
            }
        }
        assertThat(wins).isGreaterThanOrEqualTo(6);
    }
}
