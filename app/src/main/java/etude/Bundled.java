package etude;

import etude.game.Games;
import etude.games.ataxx.AtaxxModule;
import etude.games.tzaar.TzaarModule;
import etude.module.GameModules;

/** The games as constants, for code that is not handed them yet. */
public final class Bundled {
    public static final GameModules MODULES = GameModules.of(new AtaxxModule(), new TzaarModule());
    public static final Games GAMES = MODULES.games();

    private Bundled() {}
}
