package etude;

import etude.game.Game;
import etude.game.Games;
import etude.games.ataxx.AtaxxModule;
import etude.games.tzaar.TzaarModule;
import etude.idea.Explainer;
import etude.module.GameModules;

/** The games that ship, for tests of code that is handed them. */
public final class TestGames {
    public static final GameModules MODULES = GameModules.of(new AtaxxModule(), new TzaarModule());
    public static final Games GAMES = MODULES.games();

    private TestGames() {}

    /** A new one, with a budget of its own. */
    public static Explainer explainer(Game game, long nodes) {
        return new GameModules(MODULES.all(), nodes).explainer(game);
    }
}
