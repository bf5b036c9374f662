package etude.games.tzaar;

import etude.analysis.forecast.EndReader;
import etude.analysis.selfplay.MatchOpenings;
import etude.diagram.GamePainter;
import etude.diagram.PieceCount;
import etude.format.GameRecords;
import etude.game.Game;
import etude.game.Position;
import etude.games.tzaar.records.TzaarRecords;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.games.tzaar.rules.TzaarSetup;
import etude.games.tzaar.setup.TzaarSetupTools;
import etude.games.tzaar.view.TzaarCounts;
import etude.games.tzaar.view.TzaarPainter;
import etude.module.GameModule;
import etude.module.SetupTools;
import etude.module.Start;
import etude.puzzle.Tactics;
import etude.text.Messages;
import java.util.List;
import java.util.Random;
import java.util.Set;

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
    public List<Start> starts() {
        return List.of(
                new Start(game(), "tzaar.fixed", Messages.get("tzaar.start.fixed"), "T", game()::start),
                new Start(
                        game(),
                        "tzaar.random",
                        Messages.get("tzaar.start.random"),
                        "",
                        () -> TzaarSetup.shuffled(new Random()).toPosition(Set.of())),
                new Start(
                        game(),
                        "tzaar.tournament",
                        Messages.get("tzaar.start.tournament"),
                        "",
                        () -> TzaarSetup.tournament().toPosition(Set.of())));
    }

    @Override
    public List<PieceCount> counts(Position position) {
        return TzaarCounts.of((TzaarPosition) position);
    }

    @Override
    public SetupTools setupTools() {
        return new TzaarSetupTools();
    }

    @Override
    public GamePainter painter() {
        return TzaarPainter.INSTANCE;
    }

    @Override
    public MatchOpenings openings() {
        return new TzaarOpenings();
    }

    @Override
    public Tactics tactics() {
        return new TzaarTactics();
    }

    @Override
    public EndReader endReader() {
        return new TzaarEndReader();
    }
}
