package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a move turns can be turned straight back. */
final class HittingBack extends AtaxxIdea {
    HittingBack() {
        super(
                "hitting-back",
                Messages.get("ataxx.hittingBack"),
                Messages.get("ataxx.hittingBack.advice"),
                "quiet-move");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.shareTarget() || moves.isThreat() ? Stream.empty() : Stream.of(byOpponent(moves), byMover(moves));
    }

    private static Optional<Finding> byOpponent(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        int lost = retaken(moves.worse(), refutation);
        int lostAnyway = retaken(moves.better(), moves.reply());
        int more = lost - lostAnyway;
        if (lost < 2
                || more < 1
                || (moves.lines().better().isPlayed() && lostAnyway > 2)
                || (refutation.landsBehind(moves.worse()) && !moves.worse().leavesWith(moves.better()))) {
            return Optional.empty();
        }
        return finding(
                1 + lost + more,
                Sentence.message("ataxx.hittingBack.allows", moves.opponent(), square(refutation.target())),
                Sentence.message("ataxx.hittingBack.avoids", moves.opponent()),
                moves.counts().ofRefutation());
    }

    private static Optional<Finding> byMover(ComparedMoves moves) {
        AtaxxMove answer = AtaxxMove.of(moves.lines().better(), 3);
        int more = answer.turns() - AtaxxMove.of(moves.lines().worse(), 3).turns();
        if (!hitsBack(moves.reply(), answer) || more < 2) {
            return Optional.empty();
        }
        return finding(
                Math.min(1.5 * more, moves.lastingLead(3)),
                Sentence.message("ataxx.hittingBack.cannot", moves.mover()),
                Sentence.message("ataxx.hittingBack.can", moves.mover(), square(answer.target())),
                moves.counts().score(3));
    }

    /** How many of the pieces that a move has just placed or turned are turned by the next. */
    private static int retaken(AtaxxMove move, AtaxxMove next) {
        List<Cell> turned = move.turned();
        return (int) next.turned().stream()
                .filter(cell -> move.landsOn(cell) || turned.contains(cell))
                .count();
    }

    private static boolean hitsBack(AtaxxMove reply, AtaxxMove answer) {
        return answer.turns() >= HOLE - 1 && (answer.landsBehind(reply) || retaken(reply, answer) >= 2);
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        AtaxxMove reply = AtaxxMove.of(solution, 2);
        AtaxxMove answer = AtaxxMove.of(solution, 3);
        return answer.turns() > reply.turns() && (hitsBack(reply, answer) || reply.turns() >= HOLE - 1);
    }
}
