package etude.library.report;

import etude.analysis.review.ReviewedTurn;
import etude.game.Position;
import etude.idea.Explanation;
import etude.library.GameEntry;
import java.util.Comparator;

/**
 * A mistake or blunder of the player's.
 *
 * @param name the turn's number and moves
 */
public record Mistake(GameEntry game, String name, ReviewedTurn turn, Explanation explanation) {
    static final Comparator<Mistake> WORST_FIRST =
            Comparator.comparingDouble(mistake -> -mistake.turn().loss());

    /** Where the turn was played. */
    public Position position() {
        return turn.before().position();
    }
}
