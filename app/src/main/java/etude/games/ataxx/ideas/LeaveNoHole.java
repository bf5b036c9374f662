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
                    moves.ofFault(moves.ofBlow(2 + 2 * refutation.turns())),
                    ofWorse,
                    ofBetter,
                    moves.exchange().evidence());
        }
        AtaxxMove later = AtaxxMove.of(moves.lines().worse(), 4);
        int anyway =
                moves.reply().turns() + AtaxxMove.of(moves.lines().better(), 4).turns();
        return later.landsBehind(worse)
                        && later.turns() >= Math.max(HOLE - 1, moves.better().opens() + 1)
                        && refutation.turns() + later.turns() >= anyway + 2
                ? finding(
                        moves.ofFault(later.turns()),
                        ofWorse,
                        ofBetter,
                        moves.exchange().ofSecondReply())
                : Optional.empty();
    }

    /** Both moves jump from one square, and the worse leaves more pieces around it. */
    private static Optional<Finding> larger(ComparedMoves moves) {
        Phrase origin = square(moves.worse().origin());
        return moves.refutation().landsBehind(moves.worse()) && moves.betterWeakensRefutation()
                ? finding(
                        moves.ofBlow(4),
                        Sentence.message("ataxx.leaveNoHole.larger", origin),
                        Sentence.message("ataxx.leaveNoHole.smaller", origin),
                        moves.exchange().evidence())
                : Optional.empty();
    }

    /** The piece that lands, and those that it turns, stand around an empty square and make a hole of it. */
    private static Optional<Finding> beside(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() < HOLE
                || !moves.betterWeakensRefutation()
                || refutation.landsBehind(moves.worse())
                || !refutation.turned().contains(moves.worse().target())) {
            return Optional.empty();
        }
        Phrase hole = square(refutation.target());
        return finding(
                moves.ofBlow(1.4 * refutation.turns()),
                Sentence.message("ataxx.leaveNoHole.makes", hole, number(refutation.turned()), moves.mover()),
                Sentence.message("ataxx.leaveNoHole.avoids", hole),
                moves.exchange().evidence());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int most = key.mostTurned();
        return key.turns() < most
                && key.opens() < HOLE - 1
                && key.choices().filter(other -> other.turns() == most).allMatch(other -> other.opens() >= HOLE - 1);
    }
}
