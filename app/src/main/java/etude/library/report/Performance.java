package etude.library.report;

import etude.analysis.review.Review;
import etude.game.Side;
import etude.idea.Idea;
import etude.library.GameEntry;
import etude.library.StoredExplanation;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * How the player did on one side of one reviewed game.
 *
 * @param turns how many the player had
 * @param accuracy from 0 to 100
 * @param marked the turns that the review marks as mistakes or blunders
 */
public record Performance(
        GameEntry game, int turns, double accuracy, Map<GamePhase, Double> phases, List<Mistake> marked) {

    /** With no explanations yet; empty if the side had no turn. */
    static Optional<Performance> of(GameEntry game, Review review, Side side) {
        Map<GamePhase, Double> phases = new EnumMap<>(GamePhase.class);
        for (GamePhase phase : GamePhase.values()) {
            phase.accuracy(review, side).ifPresent(accuracy -> phases.put(phase, accuracy));
        }
        int turns = (int)
                review.turns().stream().filter(turn -> turn.mover() == side).count();
        List<Mistake> marked = review.mistakesOf(side).stream()
                .map(turn -> Mistake.unexplained(game, review, turn))
                .toList();
        return review.accuracy(side).stream()
                .mapToObj(accuracy -> new Performance(game, turns, accuracy, phases, marked))
                .findFirst();
    }

    Performance withEachMistake(UnaryOperator<Mistake> change) {
        return new Performance(
                game, turns, accuracy, phases, marked.stream().map(change).toList());
    }

    /** Less those in which the explanation's deeper search finds no fault. */
    public List<Mistake> mistakes() {
        return marked.stream()
                .filter(mistake ->
                        mistake.explanation().map(StoredExplanation::worse).orElse(true))
                .toList();
    }

    /** Whether it can be told which ideas were missed in it. */
    boolean isExplained() {
        return marked.stream().allMatch(mistake -> mistake.explanation().isPresent());
    }

    List<Mistake> missesOf(Idea idea) {
        return mistakes().stream()
                .filter(mistake -> mistake.idea().equals(Optional.of(idea)))
                .toList();
    }
}
