package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Position;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The refutation, set against the best reply to the better move. It is to blame only as far as it achieves more.
 *
 * @param harm how much more, in pieces turned; 0 unless the board shows a difference
 * @param ofRefutation what the refutation does besides turning pieces, where that makes the difference
 * @param ofReply a clause that says why the reply is the lesser
 */
record ReplyContrast(double harm, List<Sentence> ofRefutation, Sentence ofReply) {
    static final ReplyContrast NONE = new ReplyContrast(0, List.of(), Sentence.NONE);

    /** A difference of so many pieces needs no explaining. */
    private static final int PLAIN = 2;

    /** What a piece made safe and a piece turned back are worth, against one that is turned or added. */
    private static final double SAFE = 0.6;

    private static final double TURNED_BACK = 0.7;

    /** What a turned piece is worth more on the edge, where fewer squares touch it. */
    private static final double ON_THE_EDGE = 0.5;

    static ReplyContrast of(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        AtaxxMove reply = moves.reply();
        String opponent = moves.opponent();
        if (!refutation.lands() || !moves.lines().better().hasTurn(2)) {
            return NONE;
        }
        int less = refutation.turns() - reply.turns();
        // Pieces that the worse move exposed and the refutation shuts in again are no gain for it.
        int safer = Math.min(
                moves.lines().netGain(SideStatistics.SAFE, 2),
                refutation.madeSafe().size()
                        - (reply.safety() < 0
                                ? reply.safety()
                                : reply.madeSafe().size()));
        int harder = moves.answer().answerTo(reply) - moves.comeback().answerTo(refutation);
        boolean byJump = refutation.isClone() && reply.isJump();
        int outer =
                refutation.turnedOnTheEdge().size() - reply.turnedOnTheEdge().size();
        double sum = less
                + (outer >= PLAIN ? ON_THE_EDGE * outer : 0)
                + (refutation.isClone() ? 1 : 0)
                - (reply.isClone() ? 1 : 0)
                + SAFE * (refutation.safety() - reply.safety())
                + TURNED_BACK * Math.max(0, harder);
        boolean lastsLonger = safer >= (byJump ? PLAIN : PLAIN + 1);
        boolean isPlain =
                less >= PLAIN || lastsLonger || (less > 0 && moves.lines().netGain(SideStatistics.PIECES, 2) >= PLAIN);
        double harm = isPlain ? Math.max(1, sum) : sum;
        List<Sentence> secures = safer >= PLAIN && refutation.madeSafe().size() >= PLAIN
                ? List.of(AtaxxWords.secures(refutation.madeSafe(), refutation.start()))
                : outerGain(moves, outer >= PLAIN && less < PLAIN);
        Optional<Sentence> lesser = Optional.empty();
        if (!reply.lands()) {
            lesser = Optional.of(Sentence.message("ataxx.reply.passes", opponent));
        } else if (less >= PLAIN || (less > 0 && reply.turns() == 0)) {
            boolean isSameSquare = reply.landsWith(refutation);
            lesser = Optional.of(
                    isSameSquare && harder >= PLAIN && isAnswered(moves) ? answered(moves) : smaller(moves));
        } else if (harder >= PLAIN
                && less >= -PLAIN
                && isAnswered(moves)
                && (!lastsLonger || moves.answer().turns() > reply.turns())) {
            lesser = Optional.of(answered(moves));
        } else if (lastsLonger || (less >= -1 && (byJump || safer >= PLAIN) && reply.turns() > 0)) {
            lesser = Optional.of(
                    less < 0 && isAnswered(moves) ? answered(moves) : inKind(moves, byJump, safer >= PLAIN));
        } else if (outer >= PLAIN && less >= -1) {
            List<Cell> edge = reply.turnedOnTheEdge();
            lesser = Optional.of(Sentence.message(
                    "ataxx.reply.inner",
                    opponent,
                    Phrase.of(moves.lines().better().turn(2)),
                    AtaxxWords.turns(reply, reply),
                    AtaxxIdea.number(edge),
                    edge.size()));
        } else if (less > 0 && !(refutation.isJump() && reply.isClone())) {
            lesser = Optional.of(harder > 0 && isAnswered(moves) ? answered(moves) : smaller(moves));
        }
        return lesser.filter(told -> harm > 0)
                .map(told -> new ReplyContrast(harm, secures, told))
                .orElseGet(() -> new ReplyContrast(0, outerGain(moves, false), Sentence.NONE));
    }

    /** The corner, or else the pieces on the edge, that the refutation takes and the reply does not. */
    static List<Sentence> outerGain(ComparedMoves moves, boolean isEdgeTold) {
        Position position = moves.lines().position();
        List<Cell> edge = moves.refutation().turnedOnTheEdge();
        return Corner.among(position, AtaxxMove.without(edge, moves.reply().turned()))
                .map(corner -> Sentence.message("ataxx.move.takesCorner", AtaxxIdea.square(corner)))
                .or(() -> Optional.of(Sentence.message("ataxx.move.takesEdge", AtaxxIdea.squares(edge)))
                        .filter(any -> isEdgeTold))
                .stream()
                .toList();
    }

    /** Whether the mover hits back at the reply for about as many, and so fares better than it could against the refutation. */
    static boolean isAnswered(ComparedMoves moves) {
        int turned = moves.reply().turns();
        return turned > 0
                && moves.answer().answerTo(moves.reply()) >= Math.max(PLAIN, turned - 1)
                && winsTheExchange(moves);
    }

    private static boolean winsTheExchange(ComparedMoves moves) {
        return moves.answer().turns() - moves.reply().turns()
                > moves.comeback().mostTurned() - moves.refutation().turns();
    }

    /** A clause that admits a large reply, with whatever can be said against it. */
    static Sentence conceded(ComparedMoves moves) {
        AtaxxMove reply = moves.reply();
        if (isAnswered(moves)) {
            return answered(moves);
        }
        AtaxxMove answer = moves.answer();
        Optional<Sentence> drawback = Optional.empty();
        if (answer.landsBehind(reply)) {
            drawback = Optional.of(Sentence.message("ataxx.reply.opens", AtaxxWords.target(answer), moves.mover()));
        } else if (answer.turns() >= reply.turns() && winsTheExchange(moves)) {
            drawback = Optional.of(Sentence.message(
                    "ataxx.reply.returned", moves.mover(), AtaxxWords.target(answer), AtaxxWords.turned(answer)));
        } else if (reply.isJump() && !reply.skipsAClone() && moves.refutation().isClone()) {
            drawback = Optional.of(Sentence.message("ataxx.reply.onlyByJump"));
        } else if (answer.answerTo(reply) >= PLAIN) {
            return answered(moves);
        } else if (!keepsAny(reply) && keepsAny(moves.refutation())) {
            drawback = Optional.of(Sentence.message("ataxx.reply.noneSafe"));
        }
        return drawback.map(told -> Sentence.message(
                        "ataxx.reply.conceded",
                        moves.opponent(),
                        AtaxxWords.target(reply),
                        AtaxxWords.turned(reply),
                        told))
                .orElseGet(() -> Sentence.message(
                        "ataxx.reply.asMuch",
                        moves.opponent(),
                        Phrase.of(moves.lines().better().turn(2)),
                        AtaxxWords.turned(reply),
                        moves.worse().ownAfter().exposedAt(reply.target()) >= reply.turns() - 1
                                ? 1
                                : reply.landsBehind(moves.better()) ? 2 : 0));
    }

    private static boolean keepsAny(AtaxxMove move) {
        return move.turned().stream().anyMatch(move.madeSafe()::contains);
    }

    static Sentence answered(ComparedMoves moves) {
        return Sentence.message(
                "ataxx.reply.answered",
                moves.opponent(),
                AtaxxWords.target(moves.reply()),
                AtaxxWords.turned(moves.reply()),
                moves.mover(),
                AtaxxWords.target(moves.answer()),
                AtaxxWords.turned(moves.answer()));
    }

    private static Sentence smaller(ComparedMoves moves) {
        AtaxxMove reply = moves.reply();
        return reply.turns() == 0
                ? Sentence.message("ataxx.reply.harmless", moves.opponent())
                : Sentence.message(
                        "ataxx.reply.smaller",
                        moves.opponent(),
                        AtaxxWords.turned(reply),
                        reply.turns(),
                        Phrase.of(moves.lines().better().turn(2)));
    }

    private static Sentence inKind(ComparedMoves moves, boolean byJump, boolean lessSafe) {
        AtaxxMove reply = moves.reply();
        List<Sentence> doings = new ArrayList<>(List.of(AtaxxWords.turns(reply, reply)));
        AtaxxMove answer = moves.answer();
        if (answer.landsBehind(reply) && answer.turns() >= Math.max(PLAIN, reply.turns() - 1)) {
            doings.add(Sentence.message(
                    "ataxx.reply.opensFor", AtaxxWords.target(answer), moves.mover(), AtaxxWords.turned(answer)));
        } else if (byJump) {
            doings.add(Sentence.message("ataxx.reply.byJump"));
        }
        if (lessSafe && reply.safety() < 0 && reply.madeUnsafe().size() >= PLAIN) {
            doings.add(Sentence.message("ataxx.reply.exposes", AtaxxWords.pieces(reply.madeUnsafe())));
        } else if (lessSafe) {
            List<Cell> safe = reply.madeSafe();
            doings.add(Sentence.message("ataxx.reply.lessSafe", AtaxxIdea.number(safe), safe.size()));
        }
        return Sentence.message(
                "ataxx.reply.inKind",
                moves.opponent(),
                Phrase.of(moves.lines().better().turn(2)),
                reply.isJump() ? 1 : 0,
                Sentence.listing(doings));
    }
}
