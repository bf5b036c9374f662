package etude.analysis.selfplay;

import etude.game.Position;
import etude.game.Setup;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One game's seeded starts for games between programs. */
public interface MatchOpenings {
    /** The usual board after a few random moves that leave it about even. */
    Position usual(Random random);

    /** One of the other kinds of start that the game is played from. */
    default Position unusual(Random random) {
        return usual(random);
    }

    /** Mostly the usual board, but also every other kind of start that people study. */
    default Position forTraining(Random random) {
        return usual(random);
    }

    /** How often a training game is played again from where it was decided. */
    default int replays() {
        return 0;
    }

    static Position afterRandomMoves(Setup setup, int count, Random random) {
        Position position = setup.toPosition(Set.of());
        for (int moves = count; moves > 0 && !position.isOver(); moves--) {
            position = position.play(any(position.legalMoves(), random));
        }
        return position;
    }

    static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
