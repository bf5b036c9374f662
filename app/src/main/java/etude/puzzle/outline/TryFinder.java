package etude.puzzle.outline;

import etude.analysis.Threat;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.puzzle.TurnActions;
import etude.puzzle.TurnChoices;
import etude.puzzle.TurnProver;
import etude.puzzle.UndecidedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Finds the first turns that look like winning, and that few replies refute. */
final class TryFinder {
    private static final int MOST_TRIES = 3;
    private static final int MOST_EXAMINED = 60;

    /** Replies that share an action are one refutation. */
    private static final int MOST_REFUTATIONS = 2;

    private static final Comparator<Outline.Try> CLOSEST_FIRST = Comparator.comparing(
                    (Outline.Try attempt) -> attempt.refutation().endsInWin())
            .thenComparingInt(Outline.Try::others);

    private record Candidate(Line turn, boolean threatens, boolean likeKey, int temptation) {}

    private final OutlineRequest request;
    private final Side hero;
    private final TurnProver proofs;

    TryFinder(OutlineRequest request, TurnProver proofs) {
        this.request = request;
        this.hero = request.key().mover();
        this.proofs = proofs;
    }

    /** No two fail to the same action. */
    List<Outline.Try> find() {
        Map<Move, Outline.Try> byPoint = new LinkedHashMap<>();
        try {
            for (Candidate candidate : candidates()) {
                examine(candidate.turn)
                        .ifPresent(found -> byPoint.merge(found.point(), found, BinaryOperator.minBy(CLOSEST_FIRST)));
            }
        } catch (UndecidedException tooDeep) {
            // Tries are a selection, and each of those found so far is proven.
        }
        return byPoint.values().stream().sorted(CLOSEST_FIRST).limit(MOST_TRIES).toList();
    }

    /** A turn tempts by a threat, by being half of the key, and by what it takes. */
    private List<Candidate> candidates() {
        Line key = request.key();
        return Line.turnsFrom(key.start()).stream()
                .filter(turn -> !turn.end().isOver() && !turn.end().equals(key.end()))
                .map(turn -> new Candidate(
                        turn,
                        idle(turn).isPresent(),
                        !Collections.disjoint(TurnActions.of(turn), key.moves()),
                        TurnChoices.temptation(turn, request.tactics())))
                .sorted(Comparator.comparing(Candidate::threatens)
                        .thenComparing(Candidate::likeKey)
                        .thenComparingInt(Candidate::temptation)
                        .reversed())
                .limit(MOST_EXAMINED)
                .toList();
    }

    /** The position in which the hero moves again, if it then wins at once. */
    private Optional<Position> idle(Line turn) {
        return Threat.position(turn.end()).filter(position -> proofs.wins(position, hero, 1));
    }

    private Optional<Outline.Try> examine(Line turn) {
        List<Line> replies = new ArrayList<>(Line.turnsFrom(turn.end()));
        // A turn that loses to the first action of the reply tempts nobody.
        if (replies.stream().anyMatch(reply -> reply.endsInWin() && !reply.end().startsTurn())) {
            return Optional.empty();
        }
        replies.sort(TurnActions.SIMPLEST_FIRST);
        List<Line> refutations = new ArrayList<>();
        for (Line reply : replies) {
            if (!proofs.wins(reply.end(), hero, request.turns() - 1)) {
                refutations.add(reply);
                if (refutations.size() > Math.max(1, replies.size() / 2)
                        || TurnActions.covering(refutations).size() > MOST_REFUTATIONS) {
                    return Optional.empty();
                }
            }
        }
        List<Move> points = TurnActions.covering(refutations);
        return refutations.stream()
                .filter(reply -> reply.moves().contains(points.get(0)))
                .findFirst()
                .map(reply -> new Outline.Try(turn, threat(turn), reply, points.get(0), points.size() - 1));
    }

    private Optional<Line> threat(Line turn) {
        return idle(turn)
                .map(position -> Collections.min(
                        proofs.winningTurns(position, 1, Integer.MAX_VALUE), TurnActions.SIMPLEST_FIRST));
    }
}
