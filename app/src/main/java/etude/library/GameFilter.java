package etude.library;

import etude.game.Side;
import etude.study.PartialDate;
import org.jspecify.annotations.Nullable;

/**
 * Which games count.
 *
 * @param player a whole name, in any case; empty for anyone
 * @param side the one that the player had; null for either
 * @param from the first day, month or year. With this or {@code to} known, a game without a date does not count
 * @param to the last
 */
public record GameFilter(String player, @Nullable Side side, PartialDate from, PartialDate to) {
    public static final GameFilter NONE = ofPlayer("");

    public GameFilter {
        player = player.strip();
    }

    public static GameFilter ofPlayer(String player) {
        return new GameFilter(player, null, PartialDate.UNKNOWN, PartialDate.UNKNOWN);
    }

    boolean hasDates() {
        return from.isKnown() || to.isKnown();
    }

    int firstDay() {
        return Math.max(1, from.number());
    }

    boolean allows(Side had) {
        return side == null || side == had;
    }

    boolean passes(GameEntry entry) {
        int day = entry.date().number();
        return (!hasDates() || (day >= firstDay() && day <= to.last()))
                && (player.isEmpty() || entry.sidesOf(player).stream().anyMatch(this::allows));
    }
}
