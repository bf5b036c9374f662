package etude.games.ataxx;

import etude.analysis.explain.Reasons;
import etude.analysis.selfplay.Openings;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Tactics;
import etude.games.ataxx.reasons.AtaxxReasons;
import etude.games.ataxx.records.AtaxxRecords;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.themes.AtaxxTactics;
import etude.module.GameModule;

/** Ataxx. */
public final class AtaxxModule implements GameModule {
    @Override
    public Game game() {
        return Ataxx.GAME;
    }

    @Override
    public GameRecords records() {
        return new AtaxxRecords();
    }

    @Override
    public Openings openings() {
        return new AtaxxOpenings();
    }

    @Override
    public Tactics tactics() {
        return new AtaxxTactics();
    }

    @Override
    public Reasons reasons() {
        return new AtaxxReasons();
    }
}
