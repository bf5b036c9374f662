package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** The enemy has a hole, and a move there turns far more than another. */
final class BigCapture extends AtaxxIdea {
    BigCapture() {
        super("big-capture", Messages.get("ataxx.bigCapture"), Messages.get("ataxx.bigCapture.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.isThreat() ? Stream.empty() : Stream.of(taken(moves), approached(moves));
    }

    private static Optional<Finding> taken(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        int more = better.gain() - moves.worse().gain();
        if (more < 2 || better.turns() < 2) {
            return Optional.empty();
        }
        boolean isHole =
                better.turns() >= HOLE && better.turns() >= moves.worse().turns() + 2;
        Sentence ofWorse = isHole
                ? Sentence.message("ataxx.bigCapture.missesHole", moves.opponent())
                : Sentence.message("ataxx.bigCapture.misses", moves.mover());
        Sentence ofBetter = isHole
                ? Sentence.message("ataxx.bigCapture.takesHole", moves.opponent(), square(better.target()))
                : Sentence.message("ataxx.bigCapture.takes");
        return finding(
                Math.min(more == 2 ? more : 1.5 * more, 1 + moves.lastingLead(1)),
                ofWorse,
                ofBetter,
                moves.exchange().evidence());
    }

    /** The better move gets within reach of a hole, and the next one takes it. */
    private static Optional<Finding> approached(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        AtaxxMove instead = AtaxxMove.of(moves.lines().worse(), 3);
        int more = answer.turns() - instead.turns();
        if (more < 2
                || moves.better().enemyBefore().piecesBeside(answer.target()).size() < HOLE
                || !moves.better().newlyReached().contains(answer.target())
                || instead.ownBefore().targets().contains(answer.target())) {
            return Optional.empty();
        }
        return finding(
                Math.min(2.0 * more, 1 + moves.lastingLead(3)),
                Sentence.message("ataxx.bigCapture.staysAway", moves.opponent(), square(answer.target())),
                Sentence.message("ataxx.bigCapture.approaches", moves.opponent(), square(answer.target())),
                moves.exchange().ofSecondMove());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.turns() >= HOLE
                ? key.turns() == key.mostTurned()
                : key.turns() > 0
                        && key.choices().allMatch(other -> other.landsWith(key) || other.turns() < key.turns());
    }
}
