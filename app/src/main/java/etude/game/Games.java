package etude.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Some games, in the order in which they are offered. */
public record Games(List<Game> all) {
    public Games {
        all = List.copyOf(all);
    }

    public Optional<Game> byId(String id) {
        return all.stream().filter(game -> game.id().equalsIgnoreCase(id)).findFirst();
    }

    /** The game whose position text this resembles, even if it is faulty. */
    public Optional<Game> ofPosition(String text) {
        return all.stream().filter(game -> game.resemblesPosition(text)).findFirst();
    }

    /**
     * Reads a position of any of the games, under the standard rules. A user's text goes through {@code Formats},
     * which refuses it in their language.
     *
     * @throws NotationException naming what is wrong with the text
     */
    public Position parse(String text) {
        return parse(text, Set.of());
    }

    public Position parse(String text, Set<HouseRule> rules) {
        return ofPosition(text)
                .orElseThrow(() -> new NotationException(NotationException.quote(text) + " is not a position"))
                .parse(text, rules);
    }

    public List<String> names() {
        return all.stream().map(Game::name).toList();
    }
}
