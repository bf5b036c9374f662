package etude.analysis.selfplay;

import etude.game.Move;
import etude.game.Position;
import java.util.List;

/** One side of a game between programs. One that speaks to another program fails with an unchecked I/O exception. */
public interface Player extends AutoCloseable {
    /** One or more actions of the turn in progress. */
    List<Move> choose(Position position);

    /** For the record of a game. */
    default String name() {
        return "Etude";
    }

    default void newGame() {}

    @Override
    default void close() {}
}
