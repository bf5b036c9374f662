package etude.games.ataxx;

import etude.analysis.engine.EngineProtocol;
import etude.analysis.engine.EngineSupport;
import etude.analysis.forecast.EndReader;
import etude.analysis.selfplay.MatchOpenings;
import etude.diagram.GamePainter;
import etude.diagram.PieceCount;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Position;
import etude.games.ataxx.records.AtaxxRecords;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.setup.AtaxxSetupTools;
import etude.games.ataxx.view.AtaxxCounts;
import etude.games.ataxx.view.AtaxxPainter;
import etude.module.GameModule;
import etude.module.SetupTools;
import etude.module.Start;
import etude.puzzle.Tactics;
import java.util.List;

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
    public List<Start> starts() {
        return List.of(Start.only(game(), "N"));
    }

    @Override
    public List<PieceCount> counts(Position position) {
        return AtaxxCounts.of((AtaxxPosition) position);
    }

    @Override
    public SetupTools setupTools() {
        return new AtaxxSetupTools();
    }

    @Override
    public GamePainter painter() {
        return AtaxxPainter.INSTANCE;
    }

    @Override
    public MatchOpenings openings() {
        return new AtaxxOpenings();
    }

    @Override
    public Tactics tactics() {
        return new AtaxxTactics();
    }

    @Override
    public EndReader endReader() {
        return new AtaxxEndReader();
    }

    /** An engine would take a high clock for a draw, so where there is no move limit it is told none. */
    @Override
    public EngineSupport engineSupport() {
        return new EngineSupport(
                game(),
                List.of(EngineProtocol.UAI, EngineProtocol.UGI),
                position -> position.rules().contains(Ataxx.NO_MOVE_LIMIT)
                        ? position.diagramText() + " 0 " + position.moveNumber()
                        : position.text());
    }
}
