package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A piece that the enemy is about to turn loses nothing by jumping away. */
final class Escape extends AtaxxIdea {
    Escape() {
        super("escape", Messages.get("ataxx.escape"), Messages.get("ataxx.escape.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (!better.isJump()
                || !moves.refutation().turned().contains(better.origin())
                || moves.reply().landsBehind(better)
                || moves.isThreat()) {
            return Stream.empty();
        }
        Phrase origin = square(better.origin());
        Sentence ofBetter = Sentence.message("ataxx.escape.rescues", origin);
        Optional<Evidence> evidence = moves.counts().exposureOnSquare();
        if (!moves.shareTarget()) {
            return Stream.of(finding(3, Sentence.message("ataxx.escape.leaves", origin), ofBetter, evidence));
        }
        return moves.worse().isClone()
                ? Stream.of(finding(CERTAIN / 2, Sentence.message("ataxx.escape.clones", origin), ofBetter, evidence))
                : Stream.empty();
    }

    /** The key's piece stood beside the enemy's best square, and leaves little open. */
    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        SideStatistics before = key.ownBefore();
        return key.isJump()
                && before.exposed() >= 2
                && before.emptyBeside(key.origin()).stream()
                        .anyMatch(cell -> before.exposedAt(cell) == before.exposed());
    }
}
