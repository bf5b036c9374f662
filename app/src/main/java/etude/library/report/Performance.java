package etude.library.report;

import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reasons;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.game.Side;
import etude.library.GameEntry;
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
    static Optional<Performance> of(GameEntry game, Review review, Side side, Reasons reasons) {
        Map<GamePhase, Double> phases = new EnumMap<>(GamePhase.class);
        for (GamePhase phase : GamePhase.values()) {
            phase.accuracy(review, side).ifPresent(accuracy -> phases.put(phase, accuracy));
        }
        List<Mistake> mistakes = review.errors().stream()
                .filter(turn -> turn.mover() == side && turn.severity().orElseThrow() != ErrorSeverity.INACCURACY)
                .flatMap(turn -> turn.explanation(reasons).stream()
                        .map(why -> new Mistake(game, review.name(turn), turn, why, kindOf(why, side, reasons))))
                .toList();
        return review.accuracy(side).stream()
                .mapToObj(accuracy -> new Performance(game, accuracy, phases, mistakes))
                .findFirst();
    }

    private static Optional<String> kindOf(Explanation why, Side mover, Reasons reasons) {
        return why.reasons().stream()
                .findFirst()
                .map(reason -> reasons.fault(reason.measure(), reason.side() == mover));
    }
}
