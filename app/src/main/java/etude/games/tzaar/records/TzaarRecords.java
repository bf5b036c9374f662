package etude.games.tzaar.records;

import etude.format.GameRecords;
import etude.game.Game;
import etude.games.tzaar.rules.Tzaar;

/** How other programs write TZAAR. */
public final class TzaarRecords implements GameRecords {
    @Override
    public Game game() {
        return Tzaar.GAME;
    }
}
