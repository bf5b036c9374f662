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
    /** Above a small difference in the first moves, and below a hole. */
    private static final double READY = 3.2;

    HittingBack() {
        super(
                "hitting-back",
                Messages.get("ataxx.hittingBack"),
                Messages.get("ataxx.hittingBack.advice"),
                "quiet-move");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.isThreat()
                ? Stream.empty()
                : Stream.of(byOpponent(moves), byMover(moves), ready(moves), inTheEnd(moves));
    }

    /** The refutation turns what the worse move has just won. */
    private static Optional<Finding> byOpponent(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        List<Cell> lost = refutation.retaken(moves.worse());
        if (lost.isEmpty()
                || refutation.turns() < 2
                || moves.shareTarget()
                || moves.isContested()
                || (moves.reply().turns() >= refutation.turns()
                        && !moves.contrast().ofRefutation().isEmpty())
                || (refutation.landsBehind(moves.worse()) && !moves.worse().leavesWith(moves.better()))) {
            return Optional.empty();
        }
        return finding(
                moves.ofBlow(lost.size()
                        - Math.min(
                                lost.size(),
                                0.5 * moves.reply().retaken(moves.better()).size())),
                Sentence.message(
                        "ataxx.hittingBack.allows",
                        moves.opponent(),
                        square(refutation.target()),
                        squares(lost),
                        lost.size()),
                Sentence.message("ataxx.hittingBack.avoids", moves.opponent()),
                Exchange.ofRefutation(moves).evidence());
    }

    /** The opponent strikes in both lines, and only after the better move can the mover answer in kind. */
    private static Optional<Finding> byMover(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        int more = answer.answerTo(moves.reply()) - moves.comeback().answerTo(moves.refutation());
        if (more < 2
                || !ReplyContrast.isAnswered(moves)
                || moves.refutation().turns() < 2
                || moves.reply().turns() > moves.refutation().turns() + 1
                || moves.lines().netGain(SideStatistics.PIECES, 3) < 2
                || answer.turns() <= moves.comeback().turns()) {
            return Optional.empty();
        }
        return finding(
                0.5 + 0.6 * Math.min(more, 1 + answer.turns() - moves.comeback().turns()),
                Sentence.message("ataxx.hittingBack.cannot", moves.opponent(), moves.mover()),
                Sentence.message("ataxx.hittingBack.can", moves.mover(), square(answer.target())),
                moves.counts().secondMove());
    }

    private static Optional<Finding> ready(ComparedMoves moves) {
        return ReadyAnswer.in(moves).flatMap(ready -> {
            Sentence lead =
                    Sentence.message("ataxx.hittingBack.ready", moves.opponent(), ready.square(), moves.mover());
            return finding(READY, lead, lead, ready.evidence());
        });
    }

    /** What the first moves seem to say is reversed by the next. */
    private static Optional<Finding> inTheEnd(ComparedMoves moves) {
        Sentence lead = Sentence.message("ataxx.hittingBack.count");
        boolean isExchange =
                moves.refutation().turns() > 0 && moves.secondReply().turns() > 0;
        return isExchange ? finding(1, lead, lead, moves.counts().score()) : Optional.empty();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        AtaxxMove reply = AtaxxMove.of(solution, 2);
        AtaxxMove answer = AtaxxMove.of(solution, 3);
        return answer.turns() > reply.turns() && (answer.hitsBack(reply) || reply.turns() >= HOLE - 1);
    }
}
