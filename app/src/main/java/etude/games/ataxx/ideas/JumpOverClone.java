package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A jump to a square that could be cloned to, which keeps a move for later. */
final class JumpOverClone extends AtaxxIdea {
    JumpOverClone() {
        super("jump-over-clone", Messages.get("ataxx.jumpOverClone"), Messages.get("ataxx.jumpOverClone.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (!moves.shareTarget() || !moves.worse().isClone() || !better.isJump()) {
            return Stream.empty();
        }
        Comparison lines = moves.lines();
        Counts counts = moves.counts();
        Phrase origin = square(better.origin());
        boolean keepsAClone = better.ownAfter().spareClones().contains(better.origin())
                || AtaxxMove.of(lines.better(), 3).landsBehind(better)
                || AtaxxMove.of(lines.better(), 5).landsBehind(better);
        Optional<Finding> kept = !keepsAClone
                ? Optional.empty()
                : finding(
                        CERTAIN,
                        Sentence.message("ataxx.jumpOverClone.spends", moves.mover()),
                        Sentence.message("ataxx.jumpOverClone.keeps", origin),
                        counts.clones(lines.mover(), 2).or(() -> counts.clones(lines.mover(), 1)));
        return Stream.of(kept.or(() -> finding(
                5,
                Sentence.message("ataxx.jumpOverClone.clones"),
                Sentence.message("ataxx.jumpOverClone.jumps", origin),
                counts.any())));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.skipsAClone();
    }
}
