package etude.games.tzaar;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Position;
import etude.game.Setup;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarSetup;
import java.util.Random;

/** TZAAR starts for games between programs. */
final class TzaarOpenings implements MatchOpenings {
    /** A random layout, after a random opening capture. */
    @Override
    public Position usual(Random random) {
        return MatchOpenings.afterRandomMoves(TzaarSetup.shuffled(random), 1, random);
    }

    /** The tournament start, after two random placements. */
    @Override
    public Position unusual(Random random) {
        return MatchOpenings.afterRandomMoves(TzaarSetup.tournament(), 2, random);
    }

    @Override
    public Position forTraining(Random random) {
        Setup setup = random.nextInt(100) < 8 ? Tzaar.GAME.start().setup() : TzaarSetup.shuffled(random);
        return MatchOpenings.afterRandomMoves(setup, random.nextInt(7), random);
    }

    @Override
    public int replays() {
        return 1;
    }
}
