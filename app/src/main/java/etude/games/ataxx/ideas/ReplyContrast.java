package etude.games.ataxx.ideas;

import static etude.games.ataxx.ideas.MoveSentences.target;
import static etude.games.ataxx.ideas.MoveSentences.turned;

import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The refutation, set against what the opponent can do after the better move. It is a reason only as far as it does more harm.
 *
 * @param strength from 0, where the better move allows as much, to 1
 * @param ofRefutation what has to be added about the refutation to make the contrast, if anything
 * @param ofReply what the better move allows, and why that is less
 */
record ReplyContrast(double strength, Sentence ofRefutation, Sentence ofReply) {
    /** A difference of so many pieces turned needs no explaining. */
    private static final int PLAIN = 2;

    /** The strength of a difference of one piece, and of one in kind alone. */
    private static final double SLIGHT = 0.4;

    private static final double IN_KIND = 0.7;

    private ReplyContrast(double strength, Sentence ofReply) {
        this(strength, Sentence.NONE, ofReply);
    }

    static ReplyContrast of(ComparedMoves moves) {
        AtaxxMove reply = moves.reply();
        int blow = moves.refutation().turns();
        int most = moves.better().ownAfter().exposed();
        Sentence plain = MoveSentences.reply(moves.lines().better());
        if (moves.better().enemyAfter().targets().isEmpty()) {
            return new ReplyContrast(1, plain);
        }
        if (most <= blow - PLAIN || (most == 0 && blow > 0)) {
            return new ReplyContrast(
                    1, Sentence.message("ataxx.reply.atMost", moves.opponent(), Sentence.number(most), most));
        }
        if (!reply.lands()) {
            return new ReplyContrast(0, plain);
        }
        int less = blow - reply.turns();
        if (less >= PLAIN) {
            return most < blow ? new ReplyContrast(1, plain) : declined(moves, most);
        }
        // A capture that cannot be turned back is worth one more.
        int margin = less + (moves.refutation().turnsForGood() && !reply.turnsForGood() ? 1 : 0);
        double strength = margin > 0 ? 1 : margin == 0 ? IN_KIND : margin == -1 ? SLIGHT : 0;
        boolean winsMore = moves.better().gain() > moves.worse().gain();
        return answered(moves, PLAIN, strength)
                .or(() -> drawback(moves).map(why -> new ReplyContrast(strength, why)))
                .or(() -> margin > 0 ? Optional.empty() : answered(moves, 1, Math.min(SLIGHT, strength)))
                .orElseGet(() -> new ReplyContrast(margin <= 0 ? 0 : winsMore ? IN_KIND : SLIGHT, plain));
    }

    /** The mover hits back at the reply for at least so many more than it could at the refutation. */
    private static Optional<ReplyContrast> answered(ComparedMoves moves, int more, double strength) {
        AtaxxMove refutation = moves.refutation();
        AtaxxMove reply = moves.reply();
        AtaxxMove answer = moves.answer();
        if (reply.turns() == 0 || !refutation.lands() || !answer.hitsBack(reply)) {
            return Optional.empty();
        }
        int most = refutation.openTo();
        if (answer.turns() < most + more) {
            return Optional.empty();
        }
        boolean goesWithoutSaying = most == 0 && (refutation.turns() < PLAIN || refutation.turnsForGood());
        return Optional.of(new ReplyContrast(
                strength,
                goesWithoutSaying
                        ? Sentence.NONE
                        : Sentence.message("ataxx.reply.unanswered", moves.mover(), Sentence.number(most), most),
                Sentence.message(
                        "ataxx.reply.answered",
                        moves.opponent(),
                        target(reply),
                        turned(reply),
                        moves.mover(),
                        target(answer),
                        turned(answer))));
    }

    /** What else is wrong with a reply that turns about as many, and is not wrong with the refutation. */
    private static Optional<Sentence> drawback(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        AtaxxMove reply = moves.reply();
        if (reply.turns() == 0) {
            return Optional.empty();
        }
        String opponent = moves.opponent();
        if (refutation.isClone() && reply.isJump() && !reply.skipsAClone()) {
            return Optional.of(Sentence.message(
                    "ataxx.reply.byJump", opponent, target(reply), turned(reply), AtaxxIdea.square(reply.origin())));
        }
        return refutation.fillsARegion() && !reply.hitFrom().isEmpty()
                ? Optional.of(Sentence.message(
                        "ataxx.reply.open",
                        opponent,
                        target(reply),
                        turned(reply),
                        AtaxxIdea.square(reply.hitFrom().get(0))))
                : Optional.empty();
    }

    /** The better move leaves a capture as big as the refutation, which the best reply passes over. */
    private static ReplyContrast declined(ComparedMoves moves, int most) {
        List<AtaxxMove> biggest =
                moves.reply().choices().filter(move -> move.turns() == most).toList();
        AtaxxMove safest = biggest.stream()
                .min(Comparator.comparing(AtaxxMove::openTo).thenComparing(AtaxxMove::isJump))
                .orElseThrow();
        String opponent = moves.opponent();
        if (safest.openTo() >= Math.max(PLAIN, most - 1)) {
            return new ReplyContrast(
                    IN_KIND,
                    Sentence.message(
                            "ataxx.reply.wouldBeAnswered",
                            opponent,
                            target(safest),
                            turned(safest),
                            moves.mover(),
                            Sentence.number(safest.openTo())));
        }
        return moves.refutation().isClone() && biggest.stream().allMatch(AtaxxMove::isJump)
                ? new ReplyContrast(
                        IN_KIND, Sentence.message("ataxx.reply.wouldJump", opponent, target(safest), turned(safest)))
                : new ReplyContrast(
                        SLIGHT / 2,
                        Sentence.message(
                                "ataxx.reply.declined",
                                opponent,
                                target(safest),
                                turned(safest),
                                target(moves.reply())));
    }
}
