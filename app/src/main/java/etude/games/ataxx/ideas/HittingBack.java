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
        return moves.isThreat() ? Stream.empty() : Stream.of(byOpponent(moves), byMover(moves));
    }

    /** Most of what the refutation turns is what the worse move has just won. */
    private static Optional<Finding> byOpponent(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        List<Cell> lost = refutation.retaken(moves.worse());
        int lostAnyway = moves.reply().retaken(moves.better()).size();
        int more = lost.size() - lostAnyway;
        if (lost.size() < 2
                || more < 1
                || moves.shareTarget()
                || (moves.lines().better().isPlayed() && lostAnyway > 2)
                || (refutation.landsBehind(moves.worse()) && !moves.worse().leavesWith(moves.better()))) {
            return Optional.empty();
        }
        return finding(
                moves.ofBlow(1 + lost.size() + more / 2.0),
                Sentence.message(
                        "ataxx.hittingBack.allows", moves.opponent(), square(refutation.target()), squares(lost)),
                Sentence.message("ataxx.hittingBack.avoids", moves.opponent()),
                moves.exchange().evidence());
    }

    private static Optional<Finding> byMover(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        int more = answer.turns() - AtaxxMove.of(moves.lines().worse(), 3).turns();
        if (!answer.hitsBack(moves.reply())
                || more < 2
                || moves.refutation().turns() < 2
                || moves.refutation().openTo() > answer.turns() - 2) {
            return Optional.empty();
        }
        return finding(
                Math.min(1.5 * more, moves.lastingLead(3)),
                Sentence.message(
                        "ataxx.hittingBack.cannot",
                        moves.mover(),
                        square(moves.refutation().target()),
                        moves.opponent()),
                Sentence.message("ataxx.hittingBack.can", moves.mover(), square(answer.target())),
                moves.exchange().ofSecondMove());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        AtaxxMove reply = AtaxxMove.of(solution, 2);
        AtaxxMove answer = AtaxxMove.of(solution, 3);
        return answer.turns() > reply.turns() && (answer.hitsBack(reply) || reply.turns() >= HOLE - 1);
    }
}
