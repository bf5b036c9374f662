package etude.game;

import etude.text.Messages;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param reason a clause such as "Black has no Tzaars left"
 */
public record Outcome(@Nullable Side winner, String reason) {
    /** For example "White wins: Black has no Tzaars left". */
    public String describe(Game game) {
        return winner == null
                ? Messages.get("board.draw", reason)
                : Messages.get("board.wins", game.sideName(winner), reason);
    }
}
