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
        AtaxxMove better = moves.better();
        int more = better.gain() - moves.worse().gain();
        if (moves.isThreat() || more < 2 || better.turns() < 2) {
            return Stream.empty();
        }
        boolean isHole =
                better.turns() >= HOLE && better.turns() >= moves.worse().turns() + 2;
        Sentence ofWorse = isHole
                ? Sentence.message("ataxx.bigCapture.missesHole", moves.opponent())
                : Sentence.message("ataxx.bigCapture.misses", moves.mover());
        Sentence ofBetter = isHole
                ? Sentence.message("ataxx.bigCapture.takesHole", moves.opponent(), square(better.target()))
                : Sentence.message("ataxx.bigCapture.takes");
        return Stream.of(finding(
                Math.min(1.5 * more, 1 + moves.lastingLead(1)),
                ofWorse,
                ofBetter,
                moves.counts().capture()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.turns() >= HOLE
                ? key.turns() == key.mostTurned()
                : key.turns() > 0
                        && key.choices().allMatch(other -> other.landsWith(key) || other.turns() < key.turns());
    }
}
