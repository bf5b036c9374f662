package etude.module;

import etude.analysis.explain.Reasons;
import etude.analysis.selfplay.Openings;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Tactics;

/** All that is one game's own. Shared code asks it, and never which game it has. */
public interface GameModule {
    /** The rules and notation. Its positions bring their own evaluation, as {@link etude.search.Searchable}. */
    Game game();

    GameRecords records();

    Openings openings();

    Tactics tactics();

    Reasons reasons();
}
