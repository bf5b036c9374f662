package etude.game;

import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param reason a clause such as "Black has no Tzaars left"
 */
public record Outcome(@Nullable Side winner, String reason) {}
