package etude.puzzle;

import etude.game.Line;
import java.util.List;

/**
 * The replies that lose to one and the same turn.
 *
 * @param answer that turn: for a threat as it is played if the other side does nothing, and else after the first reply
 * @param turns in how many turns the answer wins there, itself included
 * @param replies the toughest and simplest first. A threat may have none
 */
public record ReplyGroup(Line answer, int turns, List<Line> replies) {
    public ReplyGroup {
        replies = List.copyOf(replies);
    }

    /** The reply that stands for all. */
    public Line reply() {
        return replies.get(0);
    }
}
