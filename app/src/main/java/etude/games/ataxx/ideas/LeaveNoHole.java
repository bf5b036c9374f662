package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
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
        if (worse.leavesWith(moves.better())) {
            return larger(moves);
        }
        Sentence ofWorse = Sentence.message("ataxx.leaveNoHole.opens", square(worse.origin()));
        Sentence ofBetter = moves.better().isClone()
                ? Sentence.message("ataxx.leaveNoHole.clones")
                : Sentence.message("ataxx.leaveNoHole.keeps", square(worse.origin()));
        AtaxxMove refutation = moves.refutation();
        if (refutation.landsBehind(worse) && refutation.turns() >= 2) {
            return finding(
                    moves.ofFault(2 + 2 * refutation.turns()),
                    ofWorse,
                    ofBetter,
                    moves.counts().ofRefutation());
        }
        AtaxxMove later = AtaxxMove.of(moves.lines().worse(), 4);
        return later.landsBehind(worse) && later.turns() >= HOLE - 1
                ? finding(
                        moves.ofFault(1 + later.turns()),
                        ofWorse,
                        ofBetter,
                        moves.counts().score(4))
                : Optional.empty();
    }

    /** Both moves jump from one square, and the worse leaves more pieces around it. */
    private static Optional<Finding> larger(ComparedMoves moves) {
        Phrase origin = square(moves.worse().origin());
        return moves.refutation().landsBehind(moves.worse())
                ? finding(
                        2,
                        Sentence.message("ataxx.leaveNoHole.larger", origin),
                        Sentence.message("ataxx.leaveNoHole.smaller", origin),
                        moves.counts().exposureOnSquare())
                : Optional.empty();
    }

    /** The new piece stands next to an empty square, and makes a hole of it. */
    private static Optional<Finding> beside(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() < HOLE
                || !moves.betterWeakensRefutation()
                || refutation.landsBehind(moves.worse())
                || !refutation.turned().contains(moves.worse().target())
                || moves.own().piecesBeside(refutation.target()).size() >= HOLE) {
            return Optional.empty();
        }
        Phrase hole = square(refutation.target());
        return finding(
                refutation.turns() - 1,
                Sentence.message("ataxx.leaveNoHole.makes", hole),
                Sentence.message("ataxx.leaveNoHole.avoids", hole),
                moves.counts().ofRefutation());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int most = key.mostTurned();
        return key.turns() < most
                && key.opens() < HOLE - 1
                && key.choices().filter(other -> other.turns() == most).allMatch(other -> other.opens() >= HOLE - 1);
    }
}
