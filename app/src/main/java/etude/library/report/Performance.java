package etude.library.report;

import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.game.Side;
import etude.idea.Explainer;
import etude.library.GameEntry;
import etude.task.Monitor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How the player did on one side of one reviewed game.
 *
 * @param accuracy from 0 to 100
 */
public record Performance(GameEntry game, double accuracy, Map<GamePhase, Double> phases, List<Mistake> mistakes) {
    /** Empty if the side had no turn. */
    static Optional<Performance> of(GameEntry game, Review review, Side side, Explainer explainer, Monitor monitor) {
        Map<GamePhase, Double> phases = new EnumMap<>(GamePhase.class);
        for (GamePhase phase : GamePhase.values()) {
            phase.accuracy(review, side).ifPresent(accuracy -> phases.put(phase, accuracy));
        }
        List<Mistake> mistakes = review.errors().stream()
                .filter(turn -> turn.mover() == side && turn.severity().orElseThrow() != ErrorSeverity.INACCURACY)
                .map(turn -> new Mistake(
                        game, review.name(turn), turn, explainer.explain(turn.played(), monitor::isCancelled)))
                .toList();
        return review.accuracy(side).stream()
                .mapToObj(accuracy -> new Performance(game, accuracy, phases, mistakes))
                .findFirst();
    }
}
