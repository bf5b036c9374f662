package etude.practice.exercises;

import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Side;
import etude.library.report.Mistake;
import etude.practice.Grader;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.task.Monitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Picks the errors of reviewed games that are worth redoing, and makes cards of them. */
public final class MistakeCards {
    private MistakeCards() {}

    /**
     * The error at the cursor, whatever it is, and from there round the game its mistakes and blunders, less the opponent's in
     * a game of the user's. With the cursor on no error, they come in the game's order.
     */
    public static List<Card> of(Chapter chapter, MovePath cursor, Optional<Side> mine, Grader grader, Monitor monitor) {
        return errorsToRedo(chapter, cursor, mine).stream()
                .map(error -> cardOf(chapter, error, grader, monitor))
                .filter(Card::isComplete)
                .toList();
    }

    /** Those of a player's report in their order, and each position once. */
    public static List<Card> of(List<Mistake> mistakes) {
        Set<String> seen = new HashSet<>();
        return mistakes.stream()
                .map(mistake -> Card.ofMistake(
                        mistake.game().title(),
                        Line.at(mistake.position()),
                        mistake.turn().played(),
                        mistake.better().firstTurn()))
                .filter(card -> card.isComplete() && seen.add(card.id()))
                .toList();
    }

    private static List<ReviewedTurn> errorsToRedo(Chapter chapter, MovePath cursor, Optional<Side> mine) {
        Optional<Review> review = Review.storedIn(chapter);
        Optional<ReviewedTurn> here = review.flatMap(found -> found.turnAt(cursor));
        List<ReviewedTurn> errors = new ArrayList<>(review.map(Review::errors).orElse(List.of()));
        errors.removeIf(error -> !here.equals(Optional.of(error))
                && (error.severity().orElseThrow() == ErrorSeverity.INACCURACY
                        || mine.equals(Optional.of(error.mover().opponent()))));
        Collections.rotate(errors, -Math.max(0, here.map(errors::indexOf).orElse(0)));
        return errors;
    }

    /** A review by an earlier version stored no better turn. */
    private static Card cardOf(Chapter chapter, ReviewedTurn error, Grader grader, Monitor monitor) {
        Line lead = new Line(chapter.start(), error.before().path().moves());
        Line better = error.before().best().map(ValuedLine::turn).orElseGet(() -> grader.bestTurn(lead.end(), monitor));
        return Card.ofMistake(chapter.name(), lead, error.played(), better);
    }
}
