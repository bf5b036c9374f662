package etude.lab;

import etude.game.Move;
import etude.game.Position;
import java.io.IOException;
import java.util.List;

/** One side of a match. */
public interface Player extends AutoCloseable {
    void newGame() throws IOException;

    /** One or more actions of the turn in progress. */
    List<Move> choose(Position position) throws IOException;

    @Override
    default void close() {}
}
