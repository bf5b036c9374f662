package etude.games.tzaar;

import etude.analysis.explain.Reasons;
import etude.analysis.selfplay.Openings;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Tactics;
import etude.games.tzaar.reasons.TzaarReasons;
import etude.games.tzaar.records.TzaarRecords;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.themes.TzaarTactics;
import etude.module.GameModule;

/** TZAAR. */
public final class TzaarModule implements GameModule {
    @Override
    public Game game() {
        return Tzaar.GAME;
    }

    @Override
    public GameRecords records() {
        return new TzaarRecords();
    }

    @Override
    public Openings openings() {
        return new TzaarOpenings();
    }

    @Override
    public Tactics tactics() {
        return new TzaarTactics();
    }

    @Override
    public Reasons reasons() {
        return new TzaarReasons();
    }
}
