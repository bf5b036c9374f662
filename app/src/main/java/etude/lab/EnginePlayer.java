package etude.lab;

import etude.analysis.engine.EngineClient;
import etude.game.Move;
import etude.game.Position;
import java.io.IOException;
import java.util.List;

/** Another program's engine, which gets its share of a turn's time for each action. */
public record EnginePlayer(EngineClient engine, long millisATurn) implements Player {
    @Override
    public void newGame() throws IOException {
        engine.newGame();
    }

    @Override
    public List<Move> choose(Position position) throws IOException {
        boolean twoActions = !position.startsTurn()
                || !position.play(position.legalMoves().get(0)).startsTurn();
        return List.of(engine.bestMove(position, twoActions ? millisATurn / 2 : millisATurn));
    }

    @Override
    public void close() {
        engine.close();
    }
}
