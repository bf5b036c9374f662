package etude.games.ataxx.records;

import etude.format.GameRecords;
import etude.game.Game;
import etude.games.ataxx.rules.Ataxx;

/** How other programs write Ataxx. */
public final class AtaxxRecords implements GameRecords {
    @Override
    public Game game() {
        return Ataxx.GAME;
    }
}
