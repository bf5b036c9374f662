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
            return Stream.of(finding(
                    evidence.isPresent() ? 3 : 2,
                    Sentence.message("ataxx.escape.leaves", origin),
                    ofBetter,
                    evidence.or(() -> moves.counts().score(2))
                            .or(() -> moves.counts().score(4))
                            .or(() -> jumperTurned(moves))));
        }
        return moves.worse().isClone()
                ? Stream.of(finding(CERTAIN / 2, Sentence.message("ataxx.escape.clones", origin), ofBetter, evidence))
                : Stream.empty();
    }

    private static Optional<Evidence> jumperTurned(ComparedMoves moves) {
        Cell origin = moves.better().origin();
        Measure held =
                SideStatistics.measure("jumper", true, side -> side.pieces().contains(origin) ? 1 : 0);
        Counts counts = moves.counts();
        return counts.of(
                held,
                moves.lines().opponent(),
                2,
                line -> line.equals(moves.lines().worse())
                        ? counts.refutation()
                        : Sentence.message(
                                "ataxx.escape.gone",
                                Counts.name(line),
                                number(moves.better().turned()),
                                moves.better().turns()));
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
