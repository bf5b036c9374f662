package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The best square of one side is also the other's. */
final class ContestedSquare extends AtaxxIdea {
    /** So many more squares brought within reach are worth telling. */
    private static final int MORE_ROOM = 3;

    private static final double PLAIN = 9;

    /** Getting there first means little if the piece is turned at once. */
    private static final double NOT_KEPT = 1.5;

    ContestedSquare() {
        super("contested-square", Messages.get("ataxx.contested"), Messages.get("ataxx.contested.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        if (moves.isContested()) {
            return hasATwin(moves) || losesTheCorner(moves)
                    ? Stream.empty()
                    : Stream.of(finding(
                            isWorthAFight(moves) && !onlyAddsAPiece(moves) ? PLAIN : Finding.LEAST_CAUSE,
                            lead(moves),
                            lead(moves),
                            Exchange.of(moves).evidence()));
        }
        return moves.shareTarget() ? Stream.empty() : Stream.of(later(moves), room(moves));
    }

    /** The opponent has other ways to that square's pieces, but still wants it. */
    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        return moves.isContested()
                ? finding(1, lead(moves), lead(moves), Exchange.of(moves).evidence())
                : Optional.empty();
    }

    /** It is on the edge or the opponent gains by it, and the mover can keep it or the opponent makes pieces safe there. */
    private static boolean isWorthAFight(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        boolean secures = !refutation.madeSafe().isEmpty();
        return (secures || refutation.turns() > 1 || Corner.isOnEdge(refutation.start(), refutation.target()))
                && (secures || !moves.reply().turned().contains(moves.better().target()));
    }

    /** The better move turns the same pieces as the worse, by a clone for a jump. */
    private static boolean onlyAddsAPiece(ComparedMoves moves) {
        return moves.worse().isJump()
                && moves.better().isClone()
                && moves.better().turns() > 0
                && Set.copyOf(moves.better().turned())
                        .equals(Set.copyOf(moves.worse().turned()));
    }

    /** The reply turns the piece on the square at once, and does as well beside it as the refutation does on it. */
    private static boolean hasATwin(ComparedMoves moves) {
        AtaxxMove reply = moves.reply();
        return reply.turned().contains(moves.better().target())
                && reply.gain() >= moves.refutation().gain()
                && moves.contrast().harm() <= 0;
    }

    /** The square is a corner, and the reply turns it for good. */
    private static boolean losesTheCorner(ComparedMoves moves) {
        Cell target = moves.better().target();
        return Corner.among(moves.lines().position(), List.of(target)).isPresent()
                && moves.reply().madeSafe().contains(target);
    }

    /** The opponent takes the square with its second move, and gains by it. */
    private static Optional<Finding> later(ComparedMoves moves) {
        AtaxxMove later = moves.secondReply();
        // What the mover's second move puts there is no fault of the first.
        double worth = later.turns()
                - later.retaken(moves.comeback()).size()
                + later.madeSafe().size() / 2.0;
        boolean isKept = !moves.reply().turned().contains(moves.better().target());
        return later.landsWith(moves.better())
                        && moves.refutation().answerTo(moves.worse()) < later.turns()
                        && worth >= (isKept ? 2 : HOLE)
                ? finding(
                        isKept ? 0.5 + 0.7 * worth : NOT_KEPT,
                        lead(moves),
                        lead(moves),
                        Exchange.ofSecondReply(moves).evidence())
                : Optional.empty();
    }

    /** Nothing is turned yet, and the better move reaches far more new squares. */
    private static Optional<Finding> room(ComparedMoves moves) {
        boolean isQuiet = Stream.of(moves.worse(), moves.better(), moves.refutation())
                        .allMatch(move -> move.lands() && move.turns() == 0)
                && moves.own().pieces().stream()
                        .allMatch(piece ->
                                moves.better().enemyBefore().piecesBeside(piece).isEmpty())
                && moves.reply().turns() <= 1
                && (moves.better().isClone() || moves.worse().isJump());
        if (!isQuiet
                || moves.better().newlyReached().size()
                        < moves.worse().newlyReached().size() + MORE_ROOM) {
            return Optional.empty();
        }
        return finding(
                1.4,
                Sentence.message("ataxx.contested.littleRoom"),
                Sentence.message("ataxx.contested.room"),
                moves.counts().room());
    }

    static Sentence lead(ComparedMoves moves) {
        Cell target = moves.better().target();
        return Corner.beside(moves.lines().position(), target)
                .filter(corner -> !moves.reply().landsOn(corner)
                        && !moves.comeback().landsOn(corner)
                        && !(moves.reply().turned().contains(corner)
                                && moves.reply().turned().contains(target)))
                .map(corner -> corner.equals(target)
                        ? Sentence.message("ataxx.contested.corner", square(target))
                        : Sentence.message("ataxx.contested.byCorner", square(target)))
                .orElse(Sentence.message("ataxx.contested.square", square(target)));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        int atStake = key.ownBefore().exposedAt(key.target());
        return key.turns() > 0 && atStake > 0 && atStake < HOLE && !LastSquare.isChosenForTheRegion(key);
    }
}
