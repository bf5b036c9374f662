package etude.games.ataxx.ideas;

import etude.game.Cell;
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
        double sum = less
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
                : List.of();
        Optional<Sentence> lesser = Optional.empty();
        if (!reply.lands()) {
            lesser = Optional.of(Sentence.message("ataxx.reply.passes", opponent));
        } else if (less >= PLAIN || (less > 0 && reply.turns() == 0)) {
            lesser = Optional.of(smaller(moves));
        } else if (harder >= PLAIN
                && less >= -PLAIN
                && isAnswered(moves)
                && (!lastsLonger || moves.answer().turns() > reply.turns())) {
            lesser = Optional.of(answered(moves));
        } else if (lastsLonger || (less >= -1 && (byJump || safer >= PLAIN) && reply.turns() > 0)) {
            lesser = Optional.of(
                    less < 0 && isAnswered(moves) ? answered(moves) : inKind(moves, byJump, safer >= PLAIN));
        } else if (less > 0 && !(refutation.isJump() && reply.isClone())) {
            lesser = Optional.of(harder > 0 && isAnswered(moves) ? answered(moves) : smaller(moves));
        }
        return lesser.filter(told -> harm > 0)
                .map(told -> new ReplyContrast(harm, secures, told))
                .orElse(NONE);
    }

    /** Whether the mover hits back at the reply for about as many. */
    static boolean isAnswered(ComparedMoves moves) {
        int turned = moves.reply().turns();
        return turned > 0 && moves.answer().answerTo(moves.reply()) >= Math.max(PLAIN, turned - 1);
    }

    /** A clause that admits a large reply, if there is anything to say against it. */
    static Sentence conceded(ComparedMoves moves) {
        AtaxxMove reply = moves.reply();
        if (isAnswered(moves)) {
            return answered(moves);
        }
        AtaxxMove answer = moves.answer();
        Optional<Sentence> drawback = Optional.empty();
        if (answer.landsBehind(reply)) {
            drawback = Optional.of(Sentence.message("ataxx.reply.opens", AtaxxWords.target(answer), moves.mover()));
        } else if (answer.turns() >= reply.turns()) {
            drawback = Optional.of(Sentence.message(
                    "ataxx.reply.returned", moves.mover(), AtaxxWords.target(answer), AtaxxWords.turned(answer)));
        } else if (reply.isJump() && moves.refutation().isClone()) {
            drawback = Optional.of(Sentence.message("ataxx.reply.onlyByJump"));
        } else if (reply.turned().stream().noneMatch(reply.madeSafe()::contains)) {
            drawback = Optional.of(Sentence.message("ataxx.reply.noneSafe"));
        }
        return drawback.map(told -> Sentence.message(
                        "ataxx.reply.conceded",
                        moves.opponent(),
                        AtaxxWords.target(reply),
                        AtaxxWords.turned(reply),
                        told))
                .orElse(Sentence.NONE);
    }

    private static Sentence answered(ComparedMoves moves) {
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
        return reply.turns() < AtaxxIdea.HOLE
                ? Sentence.message("ataxx.reply.small", moves.opponent(), AtaxxWords.turned(reply), reply.turns())
                : Sentence.message(
                        "ataxx.reply.smaller", moves.opponent(), AtaxxWords.turned(reply), AtaxxWords.target(reply));
    }

    private static Sentence inKind(ComparedMoves moves, boolean byJump, boolean lessSafe) {
        AtaxxMove reply = moves.reply();
        List<Sentence> doings = new ArrayList<>(List.of(AtaxxWords.turns(reply, reply)));
        if (byJump) {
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
