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
        Counts counts = moves.counts();
        Sentence ofBetter = Sentence.message("ataxx.cloneFirst.adds");
        if (moves.shareTarget()) {
            return Stream.of(finding(
                    CERTAIN,
                    Sentence.message("ataxx.cloneFirst.needless", square(worse.origin())),
                    ofBetter,
                    counts.score(2)
                            .filter(score -> !moves.refutation().landsBehind(worse))
                            .or(counts::pieceAdded)));
        }
        return worse.turns() <= Math.min(2, moves.better().turns())
                ? Stream.of(finding(
                        worse.turns() == 0 ? 5 : 3,
                        Sentence.message("ataxx.cloneFirst.addsNothing", number(worse.turned()), worse.turns()),
                        ofBetter,
                        counts.score(2).or(() -> counts.score(1))))
                : Stream.empty();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int more = key.mostTurned() - key.turns();
        return key.isClone()
                && (more == 1 || (more > 0 && key.turns() == 0))
                && key.choices().noneMatch(other -> other.isClone() && other.turns() == key.mostTurned());
    }
}
