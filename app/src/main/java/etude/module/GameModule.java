package etude.module;

import etude.analysis.engine.EngineSupport;
import etude.analysis.forecast.EndReader;
import etude.analysis.selfplay.MatchOpenings;
import etude.diagram.GamePainter;
import etude.diagram.PieceCount;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Position;
import etude.idea.IdeaCatalogue;
import etude.puzzle.Tactics;
import java.util.List;

/** Everything that is particular to one game. Shared code calls this, and never tests which game it has. */
public interface GameModule {
    /** The rules and notation. Its positions bring their own evaluation, as {@link etude.search.Searchable}. */
    Game game();

    default GameRecords records() {
        return this::game;
    }

    /** The ways to begin a study. */
    default List<Start> starts() {
        return List.of(Start.only(game(), ""));
    }

    GamePainter painter();

    /** The figures under the board. */
    default List<PieceCount> counts(Position position) {
        return List.of();
    }

    SetupTools setupTools();

    default MatchOpenings openings() {
        return random -> MatchOpenings.afterRandomMoves(game().start().setup(), 2, random);
    }

    default Tactics tactics() {
        return openings()::forTraining;
    }

    default IdeaCatalogue ideas() {
        return tactics().ideas();
    }

    /** What a forecast reads off a finished game. */
    default EndReader endReader() {
        return new EndReader() {};
    }

    default EngineSupport engineSupport() {
        return EngineSupport.general(game());
    }
}
