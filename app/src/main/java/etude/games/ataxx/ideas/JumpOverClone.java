package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** A jump to a square that could be cloned to, which keeps a move for later. */
final class JumpOverClone extends AtaxxIdea {
    /** A side with more squares to clone to is not short of them. */
    private static final int FEW_CLONES = 2;

    JumpOverClone() {
        super("jump-over-clone", Messages.get("ataxx.jumpOverClone"), Messages.get("ataxx.jumpOverClone.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (!better.skipsAClone()) {
            return Stream.empty();
        }
        Comparison lines = moves.lines();
        Counts counts = moves.counts();
        Phrase origin = square(better.origin());
        boolean keepsOne = keepsAClone(better, lines.better().whole());
        Sentence keeps = Sentence.message("ataxx.jumpOverClone.keeps", origin);
        Optional<Evidence> clones = SideStatistics.CLONES.of(lines.worse().after(2), lines.mover()) <= FEW_CLONES
                ? counts.clones(lines.mover(), 2).or(() -> counts.clones(lines.mover(), 1))
                : Optional.empty();
        if (!moves.shareTarget() || !moves.worse().isClone()) {
            return keepsOne
                            && lines.better().isPlayed()
                            && !moves.shareTarget()
                            && moves.own().isEnding()
                    ? Stream.of(finding(12, keeps, keeps, clones.or(moves::anyEvidence)))
                    : Stream.empty();
        }
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() >= 2
                && moves.reply().landsBehind(better)
                && moves.answer().landsWith(refutation)) {
            Sentence lead =
                    Sentence.message("ataxx.jumpOverClone.twoGaps", square(refutation.target()), moves.opponent());
            Sentence shared = Sentence.message(
                    "ataxx.jumpOverClone.oneEach",
                    moves.opponent(),
                    origin,
                    moves.mover(),
                    square(refutation.target()));
            return Stream.of(finding(
                    8,
                    lead,
                    Sentence.message("ataxx.jumpOverClone.secondGap", square(refutation.target()), moves.opponent()),
                    Exchange.ofRefutation(moves).followedBy(shared).evidence()));
        }
        if (!keepsOne && losesTheLastSquare(lines)) {
            return Stream.of(finding(
                    8,
                    Sentence.message("ataxx.jumpOverClone.last"),
                    Sentence.message("ataxx.jumpOverClone.savesLast"),
                    moves.anyEvidence()));
        }
        if (!keepsOne) {
            return Stream.of(finding(
                    5,
                    Sentence.message("ataxx.jumpOverClone.clones", origin),
                    Sentence.message("ataxx.jumpOverClone.jumps", origin),
                    moves.turnedOnReturn() >= 2 ? moves.anyEvidence() : Optional.empty()));
        }
        return Stream.of(
                finding(CERTAIN, Sentence.message("ataxx.jumpOverClone.spends", moves.mover()), keeps, clones),
                finding(
                        8,
                        Sentence.message("ataxx.jumpOverClone.forgoes", origin),
                        keeps,
                        refill(moves).or(counts::score).or(moves::anyEvidence)));
    }

    /** The clone that was kept is played next, and turns more than the worse line's second move. */
    private static Optional<Evidence> refill(ComparedMoves moves) {
        return moves.turnedOnReturn() > moves.comeback().turns()
                ? moves.counts().secondMove()
                : Optional.empty();
    }

    private static boolean losesTheLastSquare(Comparison lines) {
        return ProvenEnd.of(lines.worse())
                .filter(end -> end.loser() == lines.mover() && end.turnsOnLastSquare())
                .isPresent();
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.skipsAClone() && (key.ownBefore().isEnding() || keepsAClone(key, solution));
    }

    /** Whether the square that a line's first move leaves is out of the enemy's reach in the ending, or is soon filled again. */
    private static boolean keepsAClone(AtaxxMove jump, Line line) {
        return (jump.ownBefore().isEnding()
                        && jump.ownAfter().spareClones().contains(jump.origin())
                        && Stream.of(4, 6)
                                .noneMatch(turn -> AtaxxMove.of(line, turn).landsBehind(jump)))
                || Stream.of(3, 5)
                        .map(turn -> AtaxxMove.of(line, turn))
                        .anyMatch(later -> later.isClone() && later.landsBehind(jump));
    }
}
