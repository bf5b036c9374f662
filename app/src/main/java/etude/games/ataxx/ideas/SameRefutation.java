package etude.games.ataxx.ideas;

import etude.idea.ComparedLine;
import etude.idea.Evidence;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The refutation, tried against the better move.
 *
 * @param blow the opponent's move to the refutation's square
 * @param answer the best move after that
 */
record SameRefutation(ComparedMoves moves, AtaxxMove blow, AtaxxMove answer) {
    /** One piece more is turned. */
    private static final int MORE_GAIN = 2;

    /** Empty if the better move rules the refutation out, or leaves it so much less that nobody would play it. */
    static Optional<SameRefutation> in(ComparedMoves moves) {
        if (moves.refutation().turns() == 0 || !moves.worse().lands()) {
            return Optional.empty();
        }
        return moves.sameRefutation()
                .filter(blow -> blow.turns() >= Math.max(1, moves.refutation().turns() - 1))
                .flatMap(blow -> moves.lines()
                        .betterAgainst(List.of(Objects.requireNonNull(blow.move())))
                        .map(line -> new SameRefutation(moves, blow, AtaxxMove.of(line, 3))));
    }

    /** The same, where only the better move leaves a strong answer. */
    static Optional<SameRefutation> answered(ComparedMoves moves) {
        return moves.refutation().turns() < 2 ? Optional.empty() : in(moves).filter(SameRefutation::hasNewAnswer);
    }

    private boolean hasNewAnswer() {
        return answer.turns() >= 2
                && answer.gain() >= moves.comeback().gain() + MORE_GAIN
                && moves.refutation().replies().filter(answer::landsWith).allMatch(same -> same.gain() < answer.gain());
    }

    /** Whether the answer gains so much more than the worse line's that it needs no other reason beside it. */
    boolean isPlain() {
        return answer.gain() > moves.comeback().gain() + MORE_GAIN;
    }

    Phrase square() {
        return AtaxxWords.target(moves.refutation());
    }

    /** A clause, to follow what the better move does. */
    Sentence clause() {
        return Sentence.message(
                "ataxx.answer.clause", moves.opponent(), square(), moves.mover(), AtaxxWords.doings(answer, List.of()));
    }

    /** The two answers. */
    Optional<Evidence> answers() {
        AtaxxMove comeback = moves.comeback();
        return Exchange.ofRefutation(moves)
                .evidence(line -> line.equals(moves.lines().worse())
                        ? Sentence.message(
                                "ataxx.answer.weak",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                AtaxxWords.doings(moves.refutation(), List.of()),
                                moves.mover(),
                                AtaxxWords.turned(comeback),
                                comeback.turns(),
                                comeback.isJump() && answer.isClone() ? 1 : 0)
                        : Sentence.message(
                                "ataxx.answer.ready",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                square(),
                                moves.mover(),
                                AtaxxWords.doings(answer, List.of())));
    }

    /** The score once the refutation is answered; empty unless the better move has a piece more turned to show. */
    Optional<Evidence> scores() {
        AtaxxMove comeback = moves.comeback();
        if (!comeback.lands() || !answer.lands() || lead(answer) < lead(comeback) + MORE_GAIN) {
            return Optional.empty();
        }
        return Exchange.ofRefutation(moves)
                .evidence(line -> line.equals(moves.lines().worse())
                        ? score(line, moves.refutation(), comeback)
                        : score(line, blow, answer));
    }

    private Sentence score(ComparedLine line, AtaxxMove entry, AtaxxMove back) {
        return Sentence.message(
                "ataxx.answer.score",
                AtaxxWords.name(line),
                moves.opponent(),
                square(),
                AtaxxWords.turned(entry),
                moves.mover(),
                AtaxxWords.target(back),
                AtaxxWords.turned(back),
                Integer.signum(lead(back)),
                back.ownAfter().pieces().size(),
                back.enemyAfter().pieces().size());
    }

    private static int lead(AtaxxMove move) {
        return move.ownAfter().pieces().size() - move.enemyAfter().pieces().size();
    }
}
