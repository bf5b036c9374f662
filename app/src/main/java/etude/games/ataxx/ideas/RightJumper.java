package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** Several pieces can jump to one square, and it matters which does. */
final class RightJumper extends AtaxxIdea {
    RightJumper() {
        super("right-jumper", Messages.get("ataxx.rightJumper"), Messages.get("ataxx.rightJumper.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        AtaxxMove better = moves.better();
        if (!moves.shareTarget() || !worse.isJump() || !better.isJump()) {
            return Stream.empty();
        }
        Optional<Evidence> later = AtaxxMove.of(moves.lines().worse(), 4).landsBehind(worse)
                        && !moves.reply().landsBehind(better)
                ? moves.counts().score(4)
                : Optional.empty();
        Sentence ofWorse = moves.refutation().landsBehind(worse) || later.isPresent()
                ? Sentence.message("ataxx.rightJumper.opens", square(worse.origin()), moves.opponent())
                : moves.refutation().turned().contains(better.origin())
                        ? Sentence.message("ataxx.rightJumper.leavesBehind")
                        : Sentence.message("ataxx.rightJumper.wrong", square(worse.origin()));
        Sentence ofBetter = better.ownAfter().attackersOf(better.origin()).isEmpty()
                ? Sentence.message("ataxx.rightJumper.outOfReach", square(better.origin()), moves.opponent())
                : Sentence.message("ataxx.rightJumper.right", square(better.origin()), square(better.target()));
        return Stream.of(finding(
                CERTAIN,
                ofWorse,
                ofBetter,
                later.filter(score -> !moves.refutation().landsBehind(worse)).or(moves.counts()::any)));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.isJump() && key.choices().anyMatch(other -> other.landsWith(key) && other.opens() > key.opens() + 1);
    }
}
