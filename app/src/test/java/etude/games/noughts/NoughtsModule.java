package etude.games.noughts;

import etude.diagram.GamePainter;
import etude.game.Game;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Setup;
import etude.game.Side;
import etude.module.GameModule;
import etude.module.SetupTools;
import etude.study.Chapter;
import java.awt.Color;
import java.util.List;
import java.util.Random;

final class NoughtsModule implements GameModule, GamePainter, SetupTools {
    @Override
    public Game game() {
        return Noughts.GAME;
    }

    @Override
    public GamePainter painter() {
        return this;
    }

    @Override
    public Color colour(Side side) {
        return side == Side.FIRST ? Color.MAGENTA : Color.CYAN;
    }

    @Override
    public Piece added(Move move, Side mover) {
        return NoughtsPosition.mark(mover);
    }

    @Override
    public SetupTools setupTools() {
        return this;
    }

    @Override
    public List<List<Piece>> palette() {
        return List.of(List.of(NoughtsPosition.mark(Side.FIRST), NoughtsPosition.mark(Side.SECOND)));
    }

    @Override
    public List<Chapter> layouts() {
        return List.of(Chapter.of("Empty", game().start()));
    }

    @Override
    public Setup random(Setup shape, Random random) {
        return openings().usual(random).setup();
    }
}
