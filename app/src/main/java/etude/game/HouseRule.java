package etude.game;

import java.util.function.Supplier;

/**
 * An optional change to a game's rules.
 *
 * @param id its name in files and on the command line
 * @param titles like {@code descriptions}, looked up late, since a game's rules are made before the window's language is known
 */
public record HouseRule(String id, Supplier<String> titles, Supplier<String> descriptions) {
    /** A few words, for a check box. */
    public String title() {
        return titles.get();
    }

    public String description() {
        return descriptions.get();
    }
}
