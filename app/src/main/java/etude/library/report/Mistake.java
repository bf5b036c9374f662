package etude.library.report;

import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Idea;
import etude.idea.IdeaCatalogue;
import etude.library.GameEntry;
import etude.library.StoredExplanation;
import java.util.Comparator;
import java.util.Optional;

/**
 * A mistake or blunder of the player's.
 *
 * @param name the turn's number and moves
 * @param explanation empty until the library's review has come to it
 * @param idea the one that its explanation leads with
 * @param outdated whether its explanation is another version's, which this one may word differently
 */
public record Mistake(
        GameEntry game,
        String name,
        ReviewedTurn turn,
        Optional<StoredExplanation> explanation,
        Optional<Idea> idea,
        boolean outdated) {
    static final Comparator<Mistake> WORST_FIRST =
            Comparator.comparingDouble(mistake -> -mistake.turn().loss());

    static Mistake unexplained(GameEntry game, Review review, ReviewedTurn turn) {
        return new Mistake(game, review.name(turn), turn, Optional.empty(), Optional.empty(), false);
    }

    Mistake explainedBy(StoredExplanation stored, IdeaCatalogue ideas, String edition) {
        return new Mistake(
                game,
                name,
                turn,
                Optional.of(stored),
                ideas.withId(stored.idea()),
                !stored.edition().equals(edition));
    }

    /** Where the turn was played. */
    public Position position() {
        return turn.before().position();
    }

    /** The explanation's line, or else the review's. It has no moves if the review is so old that it stored none. */
    public Line better() {
        return explanation
                .flatMap(stored -> stored.betterLine(position()))
                .or(() -> turn.before().best().map(ValuedLine::line))
                .orElse(Line.at(position()));
    }

    boolean awaitsExplanation() {
        return explanation.isEmpty() || outdated;
    }
}
