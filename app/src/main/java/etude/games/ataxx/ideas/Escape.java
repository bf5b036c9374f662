package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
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
        AtaxxMove refutation = moves.refutation();
        if (!better.isJump()
                || !refutation.turned().contains(better.origin())
                || refutation.landsBehind(moves.worse())
                || moves.isThreat()) {
            return Stream.empty();
        }
        Phrase origin = square(better.origin());
        Phrase blow = square(refutation.target());
        Sentence ofBetter = Sentence.message("ataxx.escape.rescues", origin);
        Optional<Evidence> withdrawn = moves.purpose().withdraws(refutation).flatMap(moves.exchange()::evidence);
        if (moves.shareTarget()) {
            return moves.worse().isClone() && moves.reply().turns() <= refutation.turns()
                    ? Stream.of(finding(
                            CERTAIN / 2, Sentence.message("ataxx.escape.clones", origin, blow), ofBetter, withdrawn))
                    : Stream.empty();
        }
        Sentence ofWorse = Sentence.message("ataxx.escape.leaves", origin, blow);
        return Stream.of(
                finding(moves.ofBlow(4), ofWorse, ofBetter, withdrawn),
                finding(1.1, ofWorse, ofBetter, attacksFirst(moves)));
    }

    /** The refutation's square stays as good, but the piece strikes before it is lost, and the opponent goes elsewhere. */
    private static Optional<Evidence> attacksFirst(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (better.turns() < 2 || moves.reply().landsWith(moves.refutation())) {
            return Optional.empty();
        }
        Cell origin = better.origin();
        Sentence purpose = Sentence.message("ataxx.escape.attacksFirst", square(origin), squares(better.turned()));
        Measure held =
                SideStatistics.measure("jumper", true, side -> side.pieces().contains(origin) ? 1 : 0);
        Exchange exchange = moves.exchange();
        return exchange.evidence(purpose)
                .or(() -> moves.counts().of(held, moves.lines().opponent(), 2, line -> exchange.told(line, purpose)));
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
