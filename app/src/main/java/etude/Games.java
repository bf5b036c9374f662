package etude;

import etude.ataxx.Ataxx;
import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.tzaar.Tzaar;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The games that Etude knows. */
public final class Games {
    public static final List<Game> ALL = List.of(Ataxx.GAME, Tzaar.GAME);

    private Games() {}

    public static Optional<Game> byId(String id) {
        return ALL.stream().filter(game -> game.id().equalsIgnoreCase(id)).findFirst();
    }

    /** The game whose position text this resembles, even if it is faulty. */
    public static Optional<Game> ofPosition(String text) {
        return ALL.stream().filter(game -> game.resemblesPosition(text)).findFirst();
    }

    /**
     * Reads a position of any game, under the standard rules.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public static Position parse(String text) {
        return parse(text, Set.of());
    }

    public static Position parse(String text, Set<HouseRule> rules) {
        List<String> examples =
                ALL.stream().map(game -> '"' + game.start().text() + '"').toList();
        return ofPosition(text)
                .orElseThrow(() -> new NotationException(NotationException.quote(text)
                        + " is not a position; one looks like " + String.join(" or ", examples)))
                .parse(text, rules);
    }
}
