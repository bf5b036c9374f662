package etude.games.tzaar.rules;

import etude.game.Cell;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The game of TZAAR, by Kris Burm. */
public final class Tzaar implements Game {
    public static final Tzaar GAME = new Tzaar();

    /** The pieces that each side has in the box. */
    public static final int PIECES_A_SIDE = 30;

    /** The most pieces that a side may have in a composed position. */
    public static final int MAX_PIECES_A_SIDE = 999;

    private static final String FIXED_START =
            "ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w open";
    private static final Pattern RESEMBLANCE =
            Pattern.compile("(?i)[.zrt][.zrt\\d]*+/[.zrt].*|\\S*/.*\\s(place|open|first|second)");

    private Tzaar() {}

    @Override
    public String id() {
        return "tzaar";
    }

    @Override
    public String name() {
        return "TZAAR";
    }

    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? Messages.get("tzaar.side.white") : Messages.get("tzaar.side.black");
    }

    @Override
    public String sideWord(Side side) {
        return side == Side.FIRST ? "White" : "Black";
    }

    @Override
    public String sideLetter(Side side) {
        return side == Side.FIRST ? "w" : "b";
    }

    @Override
    public String display(Cell cell) {
        return cell.name().toUpperCase(Locale.ROOT);
    }

    @Override
    public Optional<String> credit() {
        return Optional.of(Messages.get("tzaar.credit"));
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of();
    }

    /** The fixed start; {@link TzaarSetup} has the random and tournament ones. */
    @Override
    public Position start() {
        return parse(FIXED_START);
    }

    @Override
    public boolean resemblesPosition(String text) {
        return RESEMBLANCE.matcher(text.strip()).matches();
    }

    @Override
    public TzaarSetup parseSetup(String text) {
        return TzaarNotation.parse(text);
    }
}
