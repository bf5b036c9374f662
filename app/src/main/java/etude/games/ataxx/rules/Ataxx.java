package etude.games.ataxx.rules;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.board.Grid;
import etude.text.Messages;
import java.util.List;
import java.util.regex.Pattern;

/** The game of Ataxx. */
public final class Ataxx implements Game {
    public static final Ataxx GAME = new Ataxx();

    public static final int MIN_SIZE = 3;
    public static final int MAX_SIZE = Grid.MAX_SIZE;

    /** The clock at which the game is drawn. */
    public static final int MOVE_LIMIT = 100;

    public static final HouseRule BLOCKED_ENDS = new HouseRule(
            "blocked-ends",
            () -> Messages.get("ataxx.rule.blockedEnds"),
            () -> Messages.get("ataxx.rule.blockedEndsTip"));
    public static final HouseRule NO_MOVE_LIMIT = new HouseRule(
            "no-move-limit",
            () -> Messages.get("ataxx.rule.noMoveLimit"),
            () -> Messages.get("ataxx.rule.noMoveLimitTip"));

    public static final Piece RED = new Piece(Side.FIRST, 'P', 1);
    public static final Piece BLUE = new Piece(Side.SECOND, 'P', 1);
    public static final Piece OBSTACLE = new Piece(null, '-', 1);

    private static final Pattern RESEMBLANCE =
            Pattern.compile("(?i)\\s*[-xo\\d]*+/[-xo\\d]*+/.*|\\S*/\\S*\\s+[xo](\\s.*)?");

    private Ataxx() {}

    public static Piece piece(Side side) {
        return side == Side.FIRST ? RED : BLUE;
    }

    @Override
    public String id() {
        return "ataxx";
    }

    @Override
    public String name() {
        return "Ataxx";
    }

    /** The arcade's colours: programs disagree on whether {@code x} is Black or White. */
    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? Messages.get("ataxx.side.red") : Messages.get("ataxx.side.blue");
    }

    @Override
    public String sideWord(Side side) {
        return side == Side.FIRST ? "Red" : "Blue";
    }

    @Override
    public String sideLetter(Side side) {
        return side == Side.FIRST ? "x" : "o";
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of(BLOCKED_ENDS, NO_MOVE_LIMIT);
    }

    @Override
    public Position start() {
        return parse(ArcadeLayouts.OPEN);
    }

    @Override
    public boolean resemblesPosition(String text) {
        return RESEMBLANCE.matcher(text.strip()).matches();
    }

    @Override
    public AtaxxSetup parseSetup(String text) {
        return AtaxxNotation.parse(text);
    }
}
