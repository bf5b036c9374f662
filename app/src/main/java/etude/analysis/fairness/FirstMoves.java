package etude.analysis.fairness;

import etude.game.Move;
import etude.game.Position;
import etude.text.Messages;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * How much choice a start offers, in the solver's estimate.
 *
 * @param playable the first moves that keep most of the best one's win chance
 */
public record FirstMoves(List<Move> playable, int legal) {
    private static final double KEPT_CHANCE = 0.9;
    private static final int NODES_A_MOVE = 20_000;

    public FirstMoves {
        playable = List.copyOf(playable);
    }

    /** Moves whose results are images of each other are searched once, so they agree. */
    static FirstMoves of(Position start, BooleanSupplier stop) {
        WinChanceEstimator estimator = new WinChanceEstimator(stop);
        Map<String, Double> byImage = new HashMap<>();
        Map<Move, Double> chances = new LinkedHashMap<>();
        for (Move move : start.legalMoves()) {
            Position after = start.play(move);
            chances.put(
                    move,
                    byImage.computeIfAbsent(
                            after.setup().canonical().text(),
                            image -> estimator.chance(after, start.sideToMove(), NODES_A_MOVE)));
        }
        double least = KEPT_CHANCE * Collections.max(chances.values());
        return new FirstMoves(
                chances.entrySet().stream()
                        .filter(move -> move.getValue() >= least)
                        .map(Map.Entry::getKey)
                        .toList(),
                chances.size());
    }

    /** Such as "6 of 16". */
    public String inWords() {
        return Messages.get("fairness.playableMoves", playable.size(), legal);
    }
}
