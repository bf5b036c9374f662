package etude.format.record;

import static etude.game.NotationException.quote;

import etude.game.Game;
import etude.game.HouseRule;
import etude.game.NotationException;
import etude.game.Position;
import etude.text.Messages;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** House rules by the names that files and commands give them. */
public final class HouseRules {
    private HouseRules() {}

    /** The rules that a position is played under, in the game's order. */
    public static List<String> ids(Position position) {
        return position.game().houseRules().stream()
                .filter(position.rules()::contains)
                .map(HouseRule::id)
                .toList();
    }

    /**
     * The position under these rules as well as its own.
     *
     * @throws NotationException if its game has no such rule
     */
    public static Position add(Position position, Collection<String> ids) {
        if (ids.isEmpty()) {
            return position;
        }
        Set<HouseRule> rules = new HashSet<>(position.rules());
        ids.forEach(id -> rules.add(byId(position.game(), id)));
        return position.setup().toPosition(rules);
    }

    /** Throws a {@link NotationException} if the game has no such rule. */
    public static HouseRule byId(Game game, String id) {
        List<String> known = game.houseRules().stream().map(HouseRule::id).toList();
        return game.houseRules().stream()
                .filter(rule -> rule.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new NotationException(
                        known.isEmpty()
                                ? Messages.get("reading.record.noHouseRule", game.name(), quote(id))
                                : Messages.get(
                                        "reading.record.otherHouseRules",
                                        game.name(),
                                        quote(id),
                                        Messages.allOf(known))));
    }
}
