package etude.lab;

import etude.analysis.engine.EngineClient;
import etude.analysis.selfplay.Player;
import etude.game.Move;
import etude.game.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Another program's engine, which gets its share of a turn's time for each action. */
public record EnginePlayer(EngineClient engine, long millisATurn) implements Player {
    @Override
    public String name() {
        return engine.name();
    }

    @Override
    public void newGame() {
        try {
            engine.newGame();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public List<Move> choose(Position position) {
        boolean twoActions = !position.startsTurn()
                || !position.play(position.legalMoves().get(0)).startsTurn();
        try {
            return List.of(engine.bestMove(position, twoActions ? millisATurn / 2 : millisATurn));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
