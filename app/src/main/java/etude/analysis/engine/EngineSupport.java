package etude.analysis.engine;

import etude.game.Game;
import etude.game.Position;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * How one game is played through engine protocols.
 *
 * @param protocols those in which it can be played, its own first. A protocol's default game is the first whose own it is
 * @param positionText a position as it is told to an engine that knows no house rules
 */
public record EngineSupport(Game game, List<EngineProtocol> protocols, Function<Position, String> positionText) {
    public EngineSupport {
        protocols = List.copyOf(protocols);
    }

    /** For a game that has no protocol of its own. */
    public static EngineSupport general(Game game) {
        return new EngineSupport(game, List.of(EngineProtocol.UGI), Position::text);
    }

    /** The games that can be played in a protocol, its default first. */
    static List<Game> gamesOf(EngineProtocol protocol, List<EngineSupport> all) {
        return all.stream()
                .filter(support -> support.protocols.contains(protocol))
                .sorted(Comparator.comparingInt(support -> support.protocols.indexOf(protocol)))
                .map(EngineSupport::game)
                .toList();
    }

    /** What other programs' engines for the game speak. */
    public EngineProtocol ownProtocol() {
        return protocols.get(0);
    }

    /** Other programs' engines know one game, on its usual board. */
    public boolean covers(Position position) {
        return position.game().equals(game)
                && position.setup().cells().equals(game.start().setup().cells());
    }
}
