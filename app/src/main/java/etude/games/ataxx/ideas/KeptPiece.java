package etude.games.ataxx.ideas;

import static etude.games.ataxx.ideas.AtaxxIdea.square;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Of two jumps to one square, each keeps the other's jumper at home. This follows those two squares along the lines. */
record KeptPiece(ComparedMoves moves) {
    private static final double WEIGHT = 1.1;

    /** A later move is worth telling if it turns so many. */
    private static final int LEAST = 3;

    Optional<Finding> finding(Sentence ofBetter) {
        return used(ofBetter)
                .or(() -> entered(ofBetter))
                .or(() -> returned(ofBetter))
                .or(() -> guarded(ofBetter));
    }

    /** The better line has a move that only the piece which it keeps can make, or clone from. */
    private Optional<Finding> used(Sentence ofBetter) {
        Cell kept = moves.worse().origin();
        ComparedLine better = moves.lines().better();
        return Stream.of(3, 5)
                .map(turn -> AtaxxMove.of(better, turn))
                .filter(move -> move.turns() > 0
                        && (move.isClone()
                                        ? move.ownBefore().piecesBeside(move.target())
                                        : move.enemyBefore().attackersOf(move.target()))
                                .equals(List.of(kept))
                        && Stream.of(3, 5, 7, 9)
                                .noneMatch(turn -> AtaxxMove.of(moves.lines().worse(), turn)
                                        .landsWith(move)))
                .findFirst()
                .flatMap(move -> told(
                        Sentence.message("ataxx.rightJumper.needed", square(kept), AtaxxWords.target(move)),
                        ofBetter,
                        Sentence.message("ataxx.keptPiece.spent", square(kept)),
                        Sentence.message(
                                "ataxx.keptPiece.used",
                                square(kept),
                                moves.mover(),
                                AtaxxWords.doings(move, List.of()))));
    }

    /** Only in the worse line does the opponent make use of the square that the jump has left. */
    private Optional<Finding> entered(Sentence ofBetter) {
        Cell gap = moves.worse().origin();
        return behind(moves.lines().worse(), 4, 6)
                .filter(blow -> blow.turns() >= LEAST
                        && behind(moves.lines().better(), 2, 4, 6)
                                .filter(other -> other.turns() >= blow.turns() - 1)
                                .isEmpty())
                .flatMap(blow -> told(
                        Sentence.message("ataxx.rightJumper.opens", square(gap), moves.opponent()),
                        ofBetter,
                        Sentence.message(
                                "ataxx.keptPiece.entered",
                                square(gap),
                                moves.opponent(),
                                AtaxxWords.doings(blow, List.of())),
                        Sentence.message("ataxx.keptPiece.filled", square(gap))));
    }

    /** Only in the better line does the mover make a large capture from the square that its jump has left. */
    private Optional<Finding> returned(Sentence ofBetter) {
        Cell gap = moves.better().origin();
        return behind(moves.lines().better(), 3, 5)
                .filter(move -> move.turns() >= LEAST
                        && behind(moves.lines().worse(), 3, 5)
                                .filter(other -> other.turns() >= move.turns() - 1)
                                .isEmpty())
                .flatMap(move -> told(
                        Sentence.message("ataxx.keptPiece.gapNeeded", square(gap), moves.mover()),
                        ofBetter,
                        Sentence.message("ataxx.keptPiece.blocked", square(gap)),
                        Sentence.message(
                                "ataxx.keptPiece.returned",
                                square(gap),
                                moves.mover(),
                                AtaxxWords.doings(move, List.of()))));
    }

    /** The reply takes the square that the better jump has left, and is hit back there by a clone. */
    private Optional<Finding> guarded(Sentence ofBetter) {
        Cell gap = moves.better().origin();
        if (!moves.reply().landsBehind(moves.better())
                || !moves.answer().isClone()
                || moves.answer().answerTo(moves.reply()) < 2
                || !moves.refutation().lands()) {
            return Optional.empty();
        }
        return told(
                Sentence.message("ataxx.keptPiece.canGuard", square(gap), moves.mover()),
                ofBetter,
                Sentence.message(
                        "ataxx.keptPiece.struck",
                        square(moves.worse().origin()),
                        moves.opponent(),
                        AtaxxWords.doings(moves.refutation(), List.of())),
                Sentence.message("ataxx.keptPiece.opens", square(gap))
                        .then(ReplyContrast.answered(moves).finished()));
    }

    /** The first of those turns of a line that lands where its first move began. */
    private static Optional<AtaxxMove> behind(ComparedLine line, int... turns) {
        return IntStream.of(turns)
                .mapToObj(turn -> AtaxxMove.of(line, turn))
                .filter(move -> move.landsBehind(AtaxxMove.of(line, 1)))
                .findFirst();
    }

    private Optional<Finding> told(Sentence ofWorse, Sentence ofBetter, Sentence inWorse, Sentence inBetter) {
        return AtaxxIdea.finding(
                WEIGHT,
                ofWorse,
                ofBetter,
                moves.counts()
                        .of(
                                SideStatistics.holding(moves.worse().origin()),
                                moves.lines().mover(),
                                1,
                                line -> AtaxxWords.subject(moves.lines(), line)
                                        .then(line.equals(moves.lines().worse()) ? inWorse : inBetter)));
    }
}
