package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A clone adds a piece, and a jump does not. */
final class CloneFirst extends AtaxxIdea {
    CloneFirst() {
        super("clone-first", Messages.get("ataxx.cloneFirst"), Messages.get("ataxx.cloneFirst.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        if (!worse.isJump() || !moves.better().isClone()) {
            return Stream.empty();
        }
        Sentence ofBetter = Sentence.message("ataxx.cloneFirst.adds");
        if (moves.shareTarget()) {
            return Stream.of(finding(
                    CERTAIN,
                    Sentence.message("ataxx.cloneFirst.needless", square(worse.origin())),
                    ofBetter,
                    moves.counts().pieceAdded()));
        }
        if (worse.turns() > moves.better().turns() + 1
                && !worse.skipsAClone()
                && !moves.isGapEntered()
                && moves.purpose().secures().isEmpty()) {
            return Stream.empty();
        }
        // A piece turned counts twice and a piece added once, so a jump for one more gains next to nothing.
        int more = worse.turns() - moves.better().turns();
        double weight = more <= 0 ? 3.6 : more == 1 || worse.skipsAClone() ? 2.2 : 1.1;
        // A best clone is not explained by a runner-up that would tempt nobody.
        boolean isBesideThePoint = moves.lines().better().isPlayed() && !resistsAJump(moves.better());
        // A jump that wins more looks better, until the reply is counted.
        boolean needsReply = moves.refutation().landsBehind(worse)
                || (more > 0
                        && moves.refutation().turns() >= 2
                        && moves.sameRefutation()
                                .filter(same ->
                                        same.turns() >= moves.refutation().turns())
                                .isEmpty()
                        && moves.purpose().postpones().isEmpty());
        Exchange exchange = needsReply && !moves.isOnlyPutOff() ? Exchange.ofRefutation(moves) : Exchange.of(moves);
        return Stream.of(finding(
                isBesideThePoint ? Math.min(Finding.LEAST_CAUSE, weight) : weight,
                worse.turns() == 0
                        ? Sentence.message("ataxx.cloneFirst.idle", square(worse.origin()))
                        : more > 0
                                ? Sentence.message("ataxx.cloneFirst.gainsLittle", square(worse.origin()))
                                : Sentence.message("ataxx.cloneFirst.addsNothing", square(worse.origin())),
                ofBetter,
                exchange.withMerit(Purpose.addsAPiece()).evidence()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return resistsAJump(key);
    }

    /** Whether it is a clone, where only jumps turn the most. */
    private static boolean resistsAJump(AtaxxMove key) {
        int more = key.mostTurned() - key.turns();
        return key.isClone()
                && (more == 1 || (more > 0 && key.turns() == 0))
                && key.choices().noneMatch(other -> other.isClone() && other.turns() == key.mostTurned());
    }
}
