package etude.games.ataxx.ideas;

import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The refutation can be played after the better move too, and only then has the mover a strong answer to it.
 *
 * @param answer after the better move and the refutation
 * @param most the most that any answer turns after the worse move and the refutation
 */
record ReadyAnswer(ComparedMoves moves, AtaxxMove answer, AtaxxMove most) {
    /** Two pieces more, or one more by a clone where the other is a jump. */
    private static final int MORE_GAIN = 3;

    static Optional<ReadyAnswer> in(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (refutation.turns() < 2 || !moves.worse().lands()) {
            return Optional.empty();
        }
        Comparator<AtaxxMove> byGain = Comparator.comparingInt(AtaxxMove::gain);
        Optional<AtaxxMove> same = Stream.concat(
                        Stream.of(moves.reply()), moves.reply().choices().filter(AtaxxMove::isClone))
                .filter(refutation::landsWith)
                .findFirst()
                .or(() -> moves.reply()
                        .choices()
                        .filter(refutation::leavesWith)
                        .filter(refutation::landsWith)
                        .findFirst());
        return same.filter(blow -> blow.turns() <= refutation.turns())
                .flatMap(blow -> blow.replies()
                        .filter(back -> isSound(moves, blow, back))
                        .max(byGain))
                .flatMap(answer -> refutation.replies().max(byGain).map(most -> new ReadyAnswer(moves, answer, most)))
                .filter(ready -> ready.answer.turns() >= AtaxxIdea.HOLE - 1
                        && ready.answer.gain() >= ready.most.gain() + MORE_GAIN);
    }

    /** The largest capture may be a poor move, so it must be the line's own, refill the square left, or hit back. */
    private static boolean isSound(ComparedMoves moves, AtaxxMove blow, AtaxxMove answer) {
        return answer.lands()
                && (answer.landsWith(moves.answer())
                        || answer.landsBehind(moves.better())
                        || answer.answerTo(blow) > 0);
    }

    Phrase square() {
        return AtaxxWords.target(moves.refutation());
    }

    Optional<Evidence> evidence() {
        Comparison lines = moves.lines();
        return Exchange.ofRefutation(moves)
                .evidence(line -> line.equals(lines.worse())
                        ? Sentence.message(
                                "ataxx.answer.weak",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                square(),
                                moves.mover(),
                                AtaxxWords.turned(most),
                                most.turns())
                        : Sentence.message(
                                "ataxx.answer.ready",
                                AtaxxWords.name(line),
                                moves.opponent(),
                                square(),
                                moves.mover(),
                                AtaxxWords.doings(answer, List.of())));
    }
}
