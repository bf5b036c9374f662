package etude.library;

import java.util.OptionalDouble;

/**
 * Who had one side of a game.
 *
 * @param player empty if the record does not say
 * @param accuracy from 0 to 100, once the game has been reviewed to its end
 */
public record GamePlayer(String player, OptionalDouble accuracy) {}
