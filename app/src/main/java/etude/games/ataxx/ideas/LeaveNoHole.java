package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A jump empties a square, and the enemy lands on it. */
final class LeaveNoHole extends AtaxxIdea {
    LeaveNoHole() {
        super("leave-no-hole", Messages.get("ataxx.leaveNoHole"), Messages.get("ataxx.leaveNoHole.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.shareTarget() || !moves.worse().lands() ? Stream.empty() : Stream.of(behind(moves), beside(moves));
    }

    /** The enemy lands where the jump began. */
    private static Optional<Finding> behind(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        if (!worse.isJump()) {
            return Optional.empty();
        }
        Phrase origin = square(worse.origin());
        AtaxxMove refutation = moves.refutation();
        if (worse.leavesWith(moves.better())) {
            return refutation.landsBehind(worse)
                    ? finding(
                            moves.ofBlow(1),
                            Sentence.message("ataxx.leaveNoHole.larger", origin, moves.opponent()),
                            Sentence.message("ataxx.leaveNoHole.smaller", origin, moves.opponent()),
                            Exchange.ofRefutation(moves).evidence())
                    : Optional.empty();
        }
        Sentence ofWorse = Sentence.message("ataxx.leaveNoHole.opens", origin);
        Sentence ofBetter = moves.better().isClone()
                ? Sentence.message("ataxx.leaveNoHole.clones")
                : Sentence.message("ataxx.leaveNoHole.keeps", origin);
        if (refutation.landsBehind(worse)) {
            if ((moves.reply().landsBehind(moves.better())
                            && moves.reply().turns() >= refutation.turns()
                            && moves.reply().isClone())
                    || (moves.better().opens() > refutation.turns()
                            && moves.better().turns() > worse.turns())) {
                return Optional.empty();
            }
            // A square that was handed over is a fault even where the opponent has about as much elsewhere.
            boolean isShared = moves.reply().landsBehind(moves.better())
                    || (Objects.equals(moves.answer().move(), worse.move())
                            && AtaxxMove.of(moves.lines().better(), 4).turns() >= refutation.turns())
                    || moves.reply().turns() > refutation.turns()
                    || moves.better().opens() > refutation.turns()
                    || (moves.reply().turns() == refutation.turns()
                            && moves.reply().turned().contains(worse.origin()));
            return finding(
                    moves.ofFault(
                            Math.max(isShared ? 0 : 0.8 * refutation.turns(), moves.ofBlow(1.5 * refutation.turns()))),
                    ofWorse,
                    ofBetter,
                    Exchange.ofRefutation(moves).evidence());
        }
        AtaxxMove later = moves.secondReply();
        return later.landsBehind(worse)
                        && !moves.reply().landsBehind(moves.better())
                        && moves.lastingLead(4) >= 0
                        && moves.reply().turns() <= later.turns()
                        && !(later.isJump() && refutation.retaken(worse).contains(later.origin()))
                        && later.turns() >= Math.max(HOLE - 1, moves.better().opens() + 1)
                ? finding(
                        moves.ofFault(0.8 * later.turns()),
                        ofWorse,
                        ofBetter,
                        Exchange.ofSecondReply(moves).evidence())
                : Optional.empty();
    }

    /** The piece that lands, and those that it turns, stand around an empty square and make a hole of it. */
    private static Optional<Finding> beside(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() < HOLE
                || refutation.landsBehind(moves.worse())
                || refutation.retaken(moves.worse()).isEmpty()
                || (moves.isContested() && moves.better().mostTurnedInReply() >= refutation.turns())
                || moves.own().piecesBeside(refutation.target()).size() >= Math.max(HOLE, refutation.turns() - 1)) {
            return Optional.empty();
        }
        Phrase hole = square(refutation.target());
        return finding(
                moves.ofBlow(0.7 * refutation.turns()),
                Sentence.message("ataxx.leaveNoHole.makes", hole, number(refutation.turned()), moves.mover()),
                Sentence.message("ataxx.leaveNoHole.avoids", hole),
                Exchange.ofRefutation(moves).evidence());
    }

    /** The refutation lands where the worse jump began, and the reply does not where the better one did. */
    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        AtaxxMove worse = moves.worse();
        if (!moves.refutation().landsBehind(worse)
                || moves.refutation().turns() < 2
                || !moves.better().lands()
                || worse.leavesWith(moves.better())
                || moves.reply().landsBehind(moves.better())) {
            return Optional.empty();
        }
        Phrase origin = square(worse.origin());
        return finding(
                1,
                Sentence.message("ataxx.leaveNoHole.opens", origin),
                Sentence.message("ataxx.leaveNoHole.keeps", origin),
                Exchange.ofRefutation(moves).evidence());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int most = key.mostTurned();
        return key.turns() < most
                && key.opens() < HOLE - 1
                && key.choices().filter(other -> other.turns() == most).allMatch(other -> other.opens() >= HOLE - 1);
    }
}
