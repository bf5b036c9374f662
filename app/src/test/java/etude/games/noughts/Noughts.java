package etude.games.noughts;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import java.util.List;
import java.util.Map;

/** Noughts and crosses: the least that a game has to be. Nothing in the main source knows of it. */
final class Noughts implements Game {
    static final Noughts GAME = new Noughts();

    @Override
    public String id() {
        return "noughts";
    }

    @Override
    public String name() {
        return "Noughts";
    }

    @Override
    public String sideWord(Side side) {
        return side == Side.FIRST ? "Cross" : "Nought";
    }

    @Override
    public String sideLetter(Side side) {
        return side == Side.FIRST ? "+" : "0";
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of();
    }

    @Override
    public Position start() {
        return new NoughtsPosition(Map.of(), Side.FIRST);
    }

    @Override
    public boolean resemblesPosition(String text) {
        return text.strip().matches("([+0.]{3}[|]){2}[+0.]{3} [+0]");
    }

    @Override
    public Setup parseSetup(String text) {
        if (!resemblesPosition(text)) {
            throw new NotationException(NotationException.quote(text) + " is no position of " + name());
        }
        String squares = text.strip().replace("|", "");
        Setup setup = start().setup().withSideToMove(squares.endsWith("+") ? Side.FIRST : Side.SECOND);
        for (int square = 0; square < NoughtsBoard.SQUARES; square++) {
            int side = "+0".indexOf(squares.charAt(square));
            setup = setup.with(NoughtsBoard.cell(square), side < 0 ? null : NoughtsPosition.mark(Side.of(side)));
        }
        return setup;
    }
}
