package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Several pieces can jump to one square, and it matters which does. */
final class RightJumper extends AtaxxIdea {
    RightJumper() {
        super("right-jumper", Messages.get("ataxx.rightJumper"), Messages.get("ataxx.rightJumper.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        AtaxxMove better = moves.better();
        if (!moves.shareTarget() || !worse.isJump() || !better.isJump()) {
            return Stream.empty();
        }
        return Stream.of(opened(moves)
                .or(() -> leftInDanger(moves))
                .or(() -> notRefilled(moves))
                .or(() -> neededNext(moves))
                .or(() ->
                        finding(1, Sentence.message("ataxx.rightJumper.wrong"), ofBetter(moves), moves.anyEvidence())));
    }

    /** The opponent lands where the worse jump began, at once or with its second move. */
    private static Optional<Finding> opened(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        AtaxxMove later = AtaxxMove.of(moves.lines().worse(), 4);
        Sentence lead = Sentence.message("ataxx.rightJumper.opens", square(worse.origin()), moves.opponent());
        if (moves.refutation().landsBehind(worse)) {
            return smallerGap(moves)
                    .or(() -> moves.ofBlow(1) > 0 ? Optional.of(Sentence.NONE) : guardedGap(moves))
                    .flatMap(gap -> finding(
                            CERTAIN, lead, ofBetter(moves), moves.exchange().evidence(gap)));
        }
        return later.landsBehind(worse) && later.turns() > moves.better().opens()
                ? finding(CERTAIN, lead, ofBetter(moves), moves.exchange().ofSecondReply())
                : Optional.empty();
    }

    /** The refutation turns the piece that should have jumped. */
    private static Optional<Finding> leftInDanger(ComparedMoves moves) {
        return moves.purpose()
                .withdraws(moves.refutation())
                .flatMap(withdraws -> finding(
                        CERTAIN,
                        Sentence.message(
                                "ataxx.rightJumper.leavesBehind",
                                square(moves.refutation().target()),
                                moves.opponent()),
                        ofBetter(moves),
                        moves.exchange().evidence(withdraws)));
    }

    /** The refutation leaves no piece to clone back onto the worse jump's square, and would leave one for the better's. */
    private static Optional<Finding> notRefilled(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        Cell lost = moves.worse().origin();
        Cell kept = moves.better().origin();
        if (!refutation.lands()
                || refutation.landsOn(lost)
                || moves.reply().landsOn(kept)
                || !refutation.enemyAfter().piecesBeside(lost).isEmpty()) {
            return Optional.empty();
        }
        SideStatistics after = moves.better().ownAfter();
        List<Cell> refillers = AtaxxMove.without(
                AtaxxMove.without(after.piecesBeside(kept), after.piecesBeside(refutation.target())),
                moves.reply().turned());
        if (refillers.isEmpty()) {
            return Optional.empty();
        }
        Measure beside = SideStatistics.measure("refills", true, side ->
                (int) Stream.of(lost, kept).filter(side.clones()::contains).count());
        return finding(
                CERTAIN,
                Sentence.message("ataxx.rightJumper.noRefill", square(lost), moves.mover()),
                Sentence.message("ataxx.rightJumper.refill", square(kept), moves.mover()),
                moves.counts()
                        .of(
                                beside,
                                moves.lines().mover(),
                                2,
                                line -> line.equals(moves.lines().worse())
                                        ? Sentence.message(
                                                "ataxx.rightJumper.untouched",
                                                MoveSentences.names(line, 2),
                                                moves.mover(),
                                                square(lost))
                                        : Sentence.message(
                                                "ataxx.rightJumper.refilled",
                                                MoveSentences.name(line),
                                                moves.mover(),
                                                square(kept),
                                                square(refillers.get(0)),
                                                square(refutation.target()))));
    }

    /** The better line's next move is made with the piece that the worse has spent. */
    private static Optional<Finding> neededNext(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        Cell spent = moves.worse().origin();
        if (answer.turns() <= AtaxxMove.of(moves.lines().worse(), 3).turns()
                || !answer.enemyBefore().attackersOf(answer.target()).equals(List.of(spent))) {
            return Optional.empty();
        }
        return finding(
                CERTAIN,
                Sentence.message("ataxx.rightJumper.needed", square(spent), square(answer.target())),
                ofBetter(moves),
                moves.exchange().ofSecondMove());
    }

    /** What the better jump opens, if that is less. */
    private static Optional<Sentence> smallerGap(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        Cell origin = better.origin();
        if (better.ownAfter().attackersOf(origin).isEmpty()) {
            return Optional.of(Sentence.message("ataxx.rightJumper.gapOutOfReach", square(origin), moves.opponent()));
        }
        return better.opens() < moves.worse().opens()
                ? Optional.of(Sentence.message(
                        "ataxx.rightJumper.gap",
                        square(origin),
                        number(better.ownAfter().piecesBeside(origin)),
                        better.opens()))
                : Optional.empty();
    }

    /** The better jump opens as much, but any move there could be hit back far harder than the refutation. */
    private static Optional<Sentence> guardedGap(ComparedMoves moves) {
        int least = moves.reply()
                .choices()
                .filter(entry -> entry.landsBehind(moves.better()))
                .mapToInt(AtaxxMove::openTo)
                .min()
                .orElse(0);
        return least >= moves.refutation().openTo() + 2
                ? Optional.of(Sentence.message(
                        "ataxx.rightJumper.gapGuarded",
                        square(moves.better().origin()),
                        moves.mover(),
                        Sentence.number(least)))
                : Optional.empty();
    }

    private static Sentence ofBetter(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        return better.ownAfter().attackersOf(better.origin()).isEmpty()
                ? Sentence.message("ataxx.rightJumper.outOfReach", square(better.origin()), moves.opponent())
                : Sentence.message("ataxx.rightJumper.right", square(better.origin()), square(better.target()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.isJump() && key.choices().anyMatch(other -> other.landsWith(key) && other.opens() > key.opens() + 1);
    }
}
