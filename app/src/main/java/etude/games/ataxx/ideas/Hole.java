package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** An empty square among one's own pieces is the enemy's best move. */
final class Hole extends AtaxxIdea {
    Hole() {
        super("filling-a-hole", Messages.get("ataxx.hole"), Messages.get("ataxx.hole.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.shareTarget()
                ? Stream.empty()
                : Stream.of(entered(moves), filled(moves).or(() -> closed(moves)));
    }

    /** The better move fills a hole, and so makes the pieces around it safe. */
    private static Optional<Finding> filled(ComparedMoves moves) {
        Cell hole = moves.better().target();
        if (moves.own().exposedAt(hole) < HOLE
                || moves.isThreat()
                || moves.comeback().landsWith(moves.better())
                || moves.lastingSafety(moves.lines().mover(), 1) < 2) {
            return Optional.empty();
        }
        return finding(
                moves.lines().better().isPlayed() ? 7 : 4,
                open(moves, hole),
                fills(moves, hole),
                Exchange.of(moves).evidence());
    }

    /** The better move fills a hole that the worse line leaves, though no piece is safe for it yet. */
    private static Optional<Finding> closed(ComparedMoves moves) {
        Cell hole = moves.better().target();
        return moves.purpose()
                .closesAGap()
                .filter(any -> !moves.isThreat()
                        && !moves.comeback().landsWith(moves.better())
                        && moves.better().turns() >= moves.worse().turns()
                        && moves.better().opens() < moves.own().exposedAt(hole) - 1)
                .flatMap(merit -> finding(
                        1.2,
                        open(moves, hole),
                        fills(moves, hole),
                        Exchange.of(moves).withMerit(merit).evidence()));
    }

    private static Sentence open(ComparedMoves moves, Cell hole) {
        return Sentence.message(
                "ataxx.hole.open",
                square(hole),
                moves.mover(),
                number(moves.own().piecesBeside(hole)));
    }

    private static Sentence fills(ComparedMoves moves, Cell hole) {
        return Sentence.message(
                "ataxx.hole.fills",
                square(hole),
                moves.mover(),
                number(moves.own().piecesBeside(hole)));
    }

    /** The refutation lands in a hole that the better move fills or makes smaller. */
    private static Optional<Finding> entered(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.lands()) {
            return Optional.empty();
        }
        Cell hole = refutation.target();
        int atStake = Math.min(moves.own().exposedAt(hole), refutation.turns());
        if (moves.isContested() || moves.isThreat()) {
            return atStake < (moves.isThreat() ? HOLE - 1 : leastHole(moves.better()))
                    ? Optional.empty()
                    : finding(
                            2.5 * atStake + 2,
                            open(moves, hole),
                            fills(moves, hole),
                            Exchange.of(moves).evidence());
        }
        return atStake < HOLE - 1
                        || moves.purpose().against(refutation).isEmpty()
                        || moves.better().ownAfter().exposedAt(hole) >= refutation.turns() - 1
                ? Optional.empty()
                : finding(
                        moves.ofBlow(0.35 * atStake),
                        open(moves, hole),
                        open(moves, hole),
                        Exchange.ofRefutation(moves).evidence());
    }

    /** A move that turns next to nothing can have no other point than to fill a small hole. */
    private static int leastHole(AtaxxMove filling) {
        return filling.turns() <= 1 ? HOLE - 1 : HOLE;
    }

    /** The refutation takes a hole, and the reply turns fewer, though the better move leaves that hole open too. */
    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        AtaxxMove refutation = moves.refutation();
        if (!moves.better().lands()
                || refutation.turns() <= Math.max(HOLE - 1, moves.reply().turns())
                || moves.own().exposedAt(refutation.target()) < HOLE
                || moves.purpose().against(refutation).isEmpty()) {
            return Optional.empty();
        }
        Sentence lead = open(moves, refutation.target());
        return finding(1, lead, lead, Exchange.ofRefutation(moves).evidence());
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.ownBefore().exposedAt(key.target()) >= leastHole(key);
    }
}
