package etude.library.report;

import etude.analysis.explain.Explanation;
import etude.analysis.review.ReviewedTurn;
import etude.game.Position;
import etude.library.GameEntry;
import java.util.Comparator;
import java.util.Optional;

/**
 * A mistake or blunder of the player's.
 *
 * @param name the turn's number and moves
 * @param kind the heading of its explanation's first reason; empty if no count shows why it is one
 */
public record Mistake(GameEntry game, String name, ReviewedTurn turn, Explanation explanation, Optional<String> kind) {
    static final Comparator<Mistake> WORST_FIRST =
            Comparator.comparingDouble(mistake -> -mistake.turn().loss());

    /** Where the turn was played. */
    public Position position() {
        return turn.before().position();
    }
}
