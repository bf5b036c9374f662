package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a move turns can be turned straight back. */
final class HittingBack extends AtaxxIdea {
    /** Above a small difference in the first moves, and below a hole. */
    private static final double READY = 3.2;

    /** To lose most of what a move has won says more than a capture that is one piece smaller. */
    private static final double UNDONE = 1.3;

    private static final double IN_RESERVE = 2.4;

    /** A clone adds a piece where a jump does not, which is half of what a piece turned is worth. */
    private static final double BY_CLONE = 1.25;

    private static final double SAME_REPLY = 1.8;

    private static final double PER_PIECE = 0.15;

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
                : Stream.of(
                        byOpponent(moves),
                        byMover(moves),
                        ready(moves),
                        makesJump(moves),
                        answersByClone(moves),
                        deniesAClone(moves),
                        returns(moves),
                        inReserve(moves));
    }

    /** The refutation turns what the worse move has just won. */
    private static Optional<Finding> byOpponent(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        int lost = refutation.retaken(moves.worse()).size();
        int lostAnyway = moves.reply().retaken(moves.better()).size();
        boolean undoes = lost > Math.max(Math.min(1, moves.worse().turns()), lostAnyway)
                && 2 * lost > moves.worse().turns()
                && moves.reply().turns() <= refutation.turns()
                && (moves.lines().netGain(SideStatistics.PIECES, 2) > 0
                        || (moves.lines().bothHave(4) && moves.lastingLead(3) >= 2))
                && !moves.isOnlyPutOff();
        boolean isHarderOtherwise = (moves.reply().turns() > refutation.turns() && lostAnyway >= lost)
                || isAllowedAnyway(moves)
                || isHitBackAlike(moves);
        return isHarderOtherwise
                        || (moves.reply().turns() >= refutation.turns()
                                && moves.contrast().harm() > 0
                                && !moves.contrast().ofRefutation().isEmpty())
                ? Optional.empty()
                : retaking(moves, Math.max(undoes ? UNDONE : 0, moves.ofBlow(lost - Math.min(lost, 0.5 * lostAnyway))));
    }

    /** Whether the reply takes back nearly as many, and the counts show nothing for the better move. */
    private static boolean isHitBackAlike(ComparedMoves moves) {
        int lostAnyway = moves.reply().retaken(moves.better()).size();
        return lostAnyway
                        >= Math.max(2, moves.refutation().retaken(moves.worse()).size() - 1)
                && moves.lines().netGain(SideStatistics.PIECES, 2) <= 0
                && !ReplyContrast.isAnswered(moves);
    }

    /** Whether the refutation would take back as many after the better move, with no answer to show for it. */
    private static boolean isAllowedAnyway(ComparedMoves moves) {
        int lost = moves.refutation().retaken(moves.worse()).size();
        return moves.sameRefutation()
                        .filter(same -> same.gain() >= moves.refutation().gain()
                                && same.retaken(moves.better()).size() >= lost)
                        .isPresent()
                && ReadyAnswer.in(moves).isEmpty();
    }

    private static Optional<Finding> retaking(ComparedMoves moves, double weight) {
        AtaxxMove refutation = moves.refutation();
        List<Cell> lost = refutation.retaken(moves.worse());
        if (lost.isEmpty()
                || refutation.turns()
                        < (moves.worse().turns() == 0 && moves.reply().turns() == 0 ? 1 : 2)
                || moves.shareTarget()
                || moves.isContested()
                || (refutation.landsBehind(moves.worse()) && !moves.worse().leavesWith(moves.better()))) {
            return Optional.empty();
        }
        List<Cell> lostAnyway = moves.reply().retaken(moves.better());
        Exchange exchange = Exchange.ofRefutation(moves);
        Sentence kept =
                Sentence.message("ataxx.hittingBack.kept", moves.opponent(), number(lostAnyway), lostAnyway.size());
        return finding(
                weight,
                Sentence.message(
                        "ataxx.hittingBack.allows",
                        moves.opponent(),
                        square(refutation.target()),
                        squares(lost),
                        lost.size()),
                Sentence.message("ataxx.hittingBack.avoids", moves.opponent()),
                (exchange.aftermath().equals(Sentence.NONE) && lostAnyway.size() < lost.size()
                                ? exchange.followedBy(kept)
                                : exchange)
                        .evidence());
    }

    /** The opponent strikes in both lines, and only after the better move can the mover answer in kind. */
    private static Optional<Finding> byMover(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        int more = answer.answerTo(moves.reply()) - moves.comeback().answerTo(moves.refutation());
        if (more < 2
                || !ReplyContrast.isAnswered(moves)
                || (answer.landsBehind(moves.reply()) && moves.reply().skipsAClone())
                || moves.refutation().turns() < 2
                || moves.reply().turns() > moves.refutation().turns() + 1
                || moves.lines().netGain(SideStatistics.PIECES, 3) < 2
                || answer.turns() <= moves.refutation().mostTurnedInReply()) {
            return Optional.empty();
        }
        Exchange exchange = Exchange.ofRefutation(moves).followedBy(ReplyContrast.answered(moves));
        return finding(
                0.5 + 0.6 * Math.min(more, 1 + answer.turns() - moves.comeback().turns()),
                Sentence.message("ataxx.hittingBack.cannot", moves.opponent(), moves.mover()),
                Sentence.message("ataxx.hittingBack.can", moves.mover(), square(answer.target())),
                moves.counts().of(SideStatistics.PIECES, moves.lines().mover(), 3, exchange::told));
    }

    /** The two moves are nearly the same, or meet the same reply, so that the answer to it is all that differs. */
    private static Optional<Finding> ready(ComparedMoves moves) {
        return ReadyAnswer.in(moves)
                .filter(ready -> ready.isStronger()
                        && (moves.reply().landsWith(moves.refutation())
                                || moves.shareTarget()
                                || moves.worse().leavesWith(moves.better())))
                .flatMap(ready -> {
                    Sentence lead = Sentence.message(
                            "ataxx.hittingBack.ready", moves.opponent(), ready.square(), moves.mover());

                    return finding(ready.isUnmatched() ? READY : BY_CLONE, lead, lead, ready.evidence());
                });
    }

    /** The worse move is answered by a clone. The better is answered by a jump, whose square the mover then takes. */
    private static Optional<Finding> makesJump(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        AtaxxMove reply = moves.reply();
        AtaxxMove answer = moves.answer();
        if (!refutation.isClone()
                || refutation.turns() == 0
                || !moves.worse().lands()
                || !answer.landsBehind(reply)
                || answer.turns() < 2
                || !moves.betterWeakensRefutation()) {
            return Optional.empty();
        }
        Sentence jump = Sentence.message(
                "ataxx.hittingBack.mustJump",
                moves.opponent(),
                Phrase.of(moves.lines().better().turn(2)),
                moves.mover(),
                AtaxxWords.doings(answer, List.of()));
        return finding(
                UNDONE,
                Sentence.message("ataxx.hittingBack.byClone", moves.opponent()),
                Sentence.message("ataxx.hittingBack.byJump", moves.opponent()),
                Exchange.ofRefutation(moves).followedBy(jump).evidence());
    }

    /** The refutation is a clone that turns pieces, and after the better move there is no such clone. */
    private static Optional<Finding> deniesAClone(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.isClone()
                || refutation.turns() < 2
                || !moves.worse().lands()
                || moves.isContested()
                || moves.reply().gain()
                        > refutation.gain() + (refutation.madeSafe().isEmpty() ? 1 : 2)
                || moves.better().enemyAfter().clones().contains(refutation.target())
                || !moves.better().ownAfter().emptySquares().contains(refutation.target())) {
            return Optional.empty();
        }
        List<Cell> cloners = refutation.ownBefore().piecesBeside(refutation.target());
        Phrase square = square(refutation.target());
        return finding(
                BY_CLONE + PER_PIECE * refutation.turns(),
                Sentence.message("ataxx.hittingBack.cloneTo", moves.opponent(), square),
                Sentence.message("ataxx.hittingBack.noCloneTo", moves.opponent(), square),
                Exchange.ofRefutation(moves)
                        .withMerit(
                                Sentence.message("ataxx.purpose.winsCloners", squares(cloners), cloners.size(), square))
                        .evidence());
    }

    /** The mover's next capture is a clone in the better line, and in the worse, which has no such clone, a jump. */
    private static Optional<Finding> answersByClone(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        AtaxxMove comeback = moves.comeback();
        if (!answer.isClone()
                || answer.turns() == 0
                || !comeback.isJump()
                || comeback.skipsAClone()
                || moves.reply().turns() == 0
                || !moves.reply().landsWith(moves.refutation())
                || answer.turns() < comeback.turns() - 1
                || comeback.choices()
                        .anyMatch(same -> same.isClone() && same.landsWith(answer) && same.turns() >= answer.turns())) {
            return Optional.empty();
        }
        Cell square = answer.target();
        Measure byClone = new Measure(
                "clone-there",
                true,
                (position, side) -> new SideStatistics(position, side).clones().contains(square)
                        ? new SideStatistics(position, side.opponent())
                                .piecesBeside(square)
                                .size()
                        : 0);
        Sentence lead = Sentence.message("ataxx.hittingBack.needsAClone", moves.opponent(), moves.mover());
        return finding(
                SAME_REPLY,
                lead,
                lead,
                moves.counts()
                        .of(
                                byClone,
                                moves.lines().mover(),
                                2,
                                line -> Sentence.message(
                                        "ataxx.hittingBack.next",
                                        AtaxxWords.name(line),
                                        moves.opponent(),
                                        AtaxxWords.doings(AtaxxMove.of(line, 2), List.of()),
                                        moves.mover(),
                                        Phrase.of(line.turn(3)),
                                        AtaxxWords.turns(AtaxxMove.of(line, 3), AtaxxMove.of(line, 3)),
                                        line.equals(moves.lines().worse()) ? 1 : 0)));
    }

    /** The better move jumps, and the square that it leaves is the mover's next, for more than any move of the worse line. */
    private static Optional<Finding> returns(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        if (moves.shareTarget()
                || moves.turnedOnReturn() < HOLE
                || moves.refutation().turns() == 0
                || moves.reply().turns() == 0
                || answer.gain() <= moves.comeback().gain()) {
            return Optional.empty();
        }
        Exchange exchange = Exchange.ofRefutation(moves);
        boolean isTold = exchange.aftermath().cells().contains(answer.target());
        return finding(
                Finding.LEAST_CAUSE,
                Sentence.message("ataxx.hittingBack.cannot", moves.opponent(), moves.mover()),
                Sentence.message("ataxx.hittingBack.can", moves.mover(), square(answer.target())),
                (isTold ? exchange : exchange.withMerit(moves.purpose().leavesASquare())).evidence());
    }

    /** The worse move is stronger a move later, when the reply has been made and cannot take it back. */
    private static Optional<Finding> inReserve(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        int lost = moves.refutation().retaken(moves.worse()).size();
        if (!moves.couldWait()
                || lost < 2
                || moves.reply().turns() >= moves.refutation().turns()
                || AtaxxMove.of(moves.lines().better(), 4).retaken(answer).size() >= lost) {
            return Optional.empty();
        }
        Phrase square = square(answer.target());
        Sentence lead = Sentence.message("ataxx.hittingBack.later", square, moves.opponent());
        Sentence kept = Sentence.message(
                "ataxx.hittingBack.inReserve",
                Phrase.of(moves.lines().better().turn(2)),
                moves.mover(),
                square,
                AtaxxWords.turned(answer));
        return finding(
                IN_RESERVE,
                lead,
                lead,
                Exchange.ofRefutation(moves).followedBy(kept).evidence());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        AtaxxMove reply = AtaxxMove.of(solution, 2);
        AtaxxMove answer = AtaxxMove.of(solution, 3);
        return answer.turns() > reply.turns() && (answer.hitsBack(reply) || reply.turns() >= HOLE - 1);
    }
}
