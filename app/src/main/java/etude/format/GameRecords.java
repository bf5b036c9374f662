package etude.format;

import etude.game.Game;

/** How other programs write one game. */
public interface GameRecords {
    Game game();
}
