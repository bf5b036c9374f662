package etude.games.ataxx.ideas;

import etude.idea.Evidence;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The refutation can be played after the better move too, and only then has the mover a strong answer to it.
 *
 * @param answer the best move after the better move and the refutation
 * @param most the move that gains most after the worse move and the refutation
 */
record ReadyAnswer(ComparedMoves moves, AtaxxMove answer, AtaxxMove most) {
    /** One piece more is turned. */
    private static final int MORE_GAIN = 2;

    static Optional<ReadyAnswer> in(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() < 2 || !moves.worse().lands()) {
            return Optional.empty();
        }
        return moves.sameRefutation()
                .filter(blow -> blow.turns() >= refutation.turns() - 1)
                .flatMap(blow -> moves.lines().betterAgainst(List.of(Objects.requireNonNull(blow.move()))))
                .flatMap(line -> refutation
                        .replies()
                        .max(Comparator.comparingInt(AtaxxMove::gain))
                        .map(most -> new ReadyAnswer(moves, AtaxxMove.of(line, 3), most)))
                .filter(ReadyAnswer::isNew);
    }

    private boolean isNew() {
        return answer.turns() >= 2
                && !needsOneJumper()
                && answer.gain() >= moves.comeback().gain() + MORE_GAIN
                && moves.refutation()
                        .replies()
                        .filter(answer::landsWith)
                        .allMatch(same -> same.gain() + MORE_GAIN <= answer.gain());
    }

    /** Whether it gains more than any answer could after the worse move. */
    boolean isStronger() {
        return answer.gain() > most.gain() && !onlyCatchesUp();
    }

    /** Whether it gains a whole piece more than any answer could after the worse move, and against the same kind of move. */
    boolean isUnmatched() {
        return isStronger()
                && answer.gain() >= most.gain() + MORE_GAIN
                && (!answer.landsWith(moves.worse())
                        || moves.sameRefutation()
                                .filter(blow -> answer.answerTo(blow) > 0)
                                .isPresent())
                && moves.sameRefutation()
                        .filter(blow -> blow.isClone() == moves.refutation().isClone()
                                && blow.turns() <= moves.refutation().turns())
                        .isPresent();
    }

    /** It lands where the refutation's jumper stood, though another piece could make that jump. */
    private boolean needsOneJumper() {
        return moves.sameRefutation()
                .filter(blow -> answer.landsBehind(blow)
                        && blow.choices().filter(blow::landsWith).count() > 1
                        && !(blow.equals(moves.reply()) && blow.leavesWith(moves.refutation())))
                .isPresent();
    }

    /** It makes up for what the worse move has won already, and is not that move kept for later. */
    private boolean onlyCatchesUp() {
        return moves.better().gain() + answer.gain() <= moves.worse().gain() + most.gain()
                && !answer.landsWith(moves.worse());
    }

    Phrase square() {
        return AtaxxWords.target(moves.refutation());
    }

    /** A clause, to follow what the better move does. */
    Sentence clause() {
        return Sentence.message(
                "ataxx.answer.clause", moves.opponent(), square(), moves.mover(), AtaxxWords.doings(answer, List.of()));
    }

    Optional<Evidence> evidence() {
        return Exchange.ofRefutation(moves)
                .evidence(line -> line.equals(moves.lines().worse())
                        ? Sentence.message(
                                "ataxx.answer.weak",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                AtaxxWords.doings(moves.refutation(), List.of()),
                                moves.mover(),
                                AtaxxWords.turned(most),
                                most.turns(),
                                most.isJump() && answer.isClone() ? 1 : 0)
                        : Sentence.message(
                                "ataxx.answer.ready",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                square(),
                                moves.mover(),
                                AtaxxWords.doings(answer, List.of())));
    }
}
