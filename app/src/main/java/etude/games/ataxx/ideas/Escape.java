package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A piece that the enemy is about to turn loses nothing by jumping away. */
final class Escape extends AtaxxIdea {
    /** To lose one piece fewer is a reason only for want of another. */
    private static final double SLIGHT = 1.25;

    Escape() {
        super("escape", Messages.get("ataxx.escape"), Messages.get("ataxx.escape.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        AtaxxMove refutation = moves.refutation();
        if (moves.purpose().withdraws(refutation).isEmpty()
                || !moves.own().emptySquares().contains(refutation.target())
                || moves.isThreat()
                || AtaxxMove.of(moves.lines().better(), 4).turned().contains(better.origin())
                || Corner.among(
                                better.start(),
                                AtaxxMove.without(better.turned(), moves.worse().turned()))
                        .isPresent()
                || (!moves.shareTarget()
                        && (refutation.retaken(moves.worse()).size() > 1
                                || moves.reply().turns() >= refutation.turns()
                                || (moves.worse().isJump()
                                        && moves.own()
                                                .piecesBeside(refutation.target())
                                                .contains(moves.worse().origin()))))
                || (moves.reply().landsBehind(better) && moves.reply().turns() >= refutation.turns())
                || (moves.shareTarget() && moves.worse().isJump())) {
            return Stream.empty();
        }
        // A piece that is lost anyway costs nothing to jump with, whatever else the opponent has.
        int less = refutation.turns() - moves.reply().turns();
        boolean isFree = better.turns() >= Math.max(2, moves.worse().turns() - 1)
                && !moves.reply().landsWith(refutation)
                && moves.sameRefutation().isPresent()
                && (moves.shareTarget() || better.opens() <= refutation.turns())
                && (moves.shareTarget()
                        ? less >= (refutation.isClone() && moves.reply().isJump() ? -1 : 0)
                                && !moves.reply().landsBehind(better)
                        : less + better.turns() - moves.worse().turns() > 0);
        double ofFree = moves.shareTarget() || better.turns() > moves.worse().turns() ? 3 : 1.4;
        Phrase origin = square(better.origin());
        Phrase blow = square(refutation.target());
        return Stream.of(finding(
                Math.max(
                        isFree
                                ? ofFree
                                : less > 0 && better.turns() >= moves.worse().turns() - 1 ? SLIGHT : 0,
                        moves.ofBlow(moves.shareTarget() ? CERTAIN / 2 : 1)),
                moves.shareTarget()
                        ? Sentence.message("ataxx.escape.clones", origin, blow)
                        : Sentence.message("ataxx.escape.leaves", origin, blow),
                Sentence.message("ataxx.escape.rescues", origin),
                Exchange.withReadyAnswer(moves)
                        .withMerit(moves.purpose().withdraws(refutation).orElseThrow())
                        .evidence()));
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
