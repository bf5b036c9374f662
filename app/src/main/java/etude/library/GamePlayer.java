package etude.library;

import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Who had one side of a game.
 *
 * @param name empty if the record does not say
 * @param accuracy from 0 to 100, once the game has been reviewed to its end
 */
public record GamePlayer(String name, OptionalInt rating, OptionalDouble accuracy) {}
