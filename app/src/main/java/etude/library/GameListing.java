package etude.library;

import java.util.List;

/**
 * All of a collection's games at one time, in the order in which they were added.
 *
 * @param revision the greatest of their revisions, by which a library finds the games that have changed since
 */
public record GameListing(List<GameEntry> entries, Aliases aliases, long revision) {
    public static final GameListing EMPTY = new GameListing(List.of(), Aliases.NONE, 0);
}
