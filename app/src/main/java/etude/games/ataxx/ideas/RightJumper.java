package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Position;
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
        if (!moves.shareTarget() || !moves.worse().isJump() || !moves.better().isJump()) {
            return Stream.empty();
        }
        return Stream.of(opened(moves)
                .or(() -> leftInDanger(moves, 2))
                .or(() -> exposed(moves))
                .or(() -> notRefilled(moves))
                .or(() -> leavesACorner(moves))
                .or(() -> keepsUnsafe(moves))
                .or(() -> allows(moves))
                .or(() -> answers(moves))
                .or(() -> neededNext(moves))
                .or(() -> openedLater(moves))
                .or(() -> leftInDanger(moves, 4))
                .or(() -> largerGap(moves))
                .or(() -> largerReply(moves))
                .or(() -> saferReply(moves))
                .or(() -> anyOther(moves))
                .or(() -> new KeptPiece(moves).finding(ofBetter(moves))));
    }

    /** Only the better line fills its gap again, or the lines differ in how they end. */
    private static Optional<Finding> anyOther(ComparedMoves moves) {
        boolean refills = moves.answer().isClone()
                && moves.answer().landsBehind(moves.better())
                && !moves.comeback().landsBehind(moves.worse());
        boolean isProven = moves.lines().worse().verdict().isProven()
                || moves.lines().better().verdict().isProven();
        return finding(
                1.2,
                Sentence.message("ataxx.rightJumper.wrong"),
                ofBetter(moves),
                refills ? moves.counts().secondMove() : isProven ? moves.anyEvidence() : Optional.empty());
    }

    /** The refutation lands where the worse jump began. */
    private static Optional<Finding> opened(ComparedMoves moves) {
        if (!moves.refutation().landsBehind(moves.worse())) {
            return Optional.empty();
        }
        Optional<Sentence> gap =
                smallerGap(moves).or(() -> gapWithoutAClone(moves)).or(() -> guardedGap(moves));
        Exchange exchange = Exchange.ofRefutation(moves);
        return gap.isPresent()
                        || (moves.blow() > 0
                                && moves.better().opens() <= moves.worse().opens())
                ? finding(
                        CERTAIN,
                        opens(moves),
                        ofBetter(moves),
                        gap.map(exchange::withMerit).orElse(exchange).evidence())
                : Optional.empty();
    }

    /** The opponent's second move does, though the square is within its reach at once. */
    private static Optional<Finding> openedLater(ComparedMoves moves) {
        AtaxxMove later = moves.secondReply();
        return later.landsBehind(moves.worse())
                        && moves.worse().opens() > 0
                        && later.turns() > moves.better().opens()
                        && !moves.reply().landsBehind(moves.better())
                ? finding(
                        CERTAIN,
                        opens(moves),
                        ofBetter(moves),
                        Exchange.ofSecondReply(moves).evidence())
                : Optional.empty();
    }

    private static Sentence opens(ComparedMoves moves) {
        return Sentence.message("ataxx.rightJumper.opens", square(moves.worse().origin()), moves.opponent());
    }

    /** With that turn, the opponent turns the piece that should have jumped. */
    private static Optional<Finding> leftInDanger(ComparedMoves moves, int turn) {
        AtaxxMove blow = AtaxxMove.of(moves.lines().worse(), turn);
        return moves.purpose()
                .withdraws(blow)
                .filter(any -> !moves.reply().landsBehind(moves.better())
                        || moves.reply().turns() < blow.turns())
                .filter(any -> turn == 2 || !moves.betterLineHas(blow))
                .flatMap(withdraws -> finding(
                        CERTAIN,
                        Sentence.message(
                                "ataxx.rightJumper.leavesBehind",
                                square(blow.target()),
                                moves.opponent(),
                                square(moves.better().origin())),
                        ofBetter(moves),
                        (turn == 2 ? Exchange.withReadyAnswer(moves) : Exchange.ofSecondReply(moves))
                                .withMerit(withdraws)
                                .evidence()));
    }

    /** The refutation is worth less after the better jump, for any other reason. */
    private static Optional<Finding> allows(ComparedMoves moves) {
        return moves.blow() < 2 || moves.refutation().landsBehind(moves.worse())
                ? Optional.empty()
                : finding(
                        CERTAIN / 2,
                        Sentence.message(
                                "ataxx.rightJumper.allows",
                                square(moves.refutation().target()),
                                moves.opponent()),
                        ofBetter(moves),
                        Exchange.ofRefutation(moves).evidence());
    }

    /** Only the better jump leaves an answer to the refutation. */
    private static Optional<Finding> answers(ComparedMoves moves) {
        return ReadyAnswer.in(moves)
                .filter(ReadyAnswer::isUnmatched)
                .flatMap(ready -> finding(
                        CERTAIN / 2,
                        Sentence.message("ataxx.rightJumper.noAnswer", ready.square(), moves.opponent()),
                        ofBetter(moves),
                        ready.evidence()));
    }

    /** The better jumper leaves a gap from which the refutation can be hit back. */
    private static Optional<Finding> keepsUnsafe(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        return moves.purpose()
                .keepsUnsafe(refutation)
                .flatMap(merit -> finding(
                        CERTAIN / 2,
                        sealsIn(moves),
                        ofBetter(moves),
                        Exchange.ofSafeRefutation(moves).withMerit(merit).evidence()));
    }

    private static Optional<Finding> leavesACorner(ComparedMoves moves) {
        Position position = moves.lines().position();
        Cell origin = moves.worse().origin();

        Exchange exchange = Exchange.of(moves).withMerit(Sentence.message("ataxx.purpose.keepsFilled", square(origin)));
        return Corner.among(position, List.of(origin))
                .filter(corner ->
                        Corner.among(position, List.of(moves.better().origin())).isEmpty()
                                && moves.isOwnedOnlyAfterBetter(corner))
                .flatMap(corner -> finding(
                        CERTAIN / 2,
                        Sentence.message("ataxx.rightJumper.corner", square(corner)),
                        ofBetter(moves),
                        moves.counts()
                                .of(
                                        SideStatistics.holding(origin),
                                        moves.lines().mover(),
                                        1,
                                        exchange::told)));
    }

    /** The worse jumper was part of a wall. */
    private static Optional<Finding> exposed(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        List<Cell> exposed = better.madeUnsafe();
        return moves.worse().madeUnsafe().size() >= Math.max(2, exposed.size() + 1)
                        && better.safety() > moves.worse().safety()
                ? finding(
                        CERTAIN,
                        Sentence.message(
                                "ataxx.rightJumper.shields",
                                square(moves.worse().origin())),
                        ofBetter(moves),
                        Exchange.of(moves)
                                .withMerit(Sentence.message(
                                        "ataxx.rightJumper.exposesLess", number(exposed), exposed.size()))
                                .evidence())
                : Optional.empty();
    }

    /** The refutation leaves no piece to clone back onto the worse jump's square, and would leave one for the better's. */
    private static Optional<Finding> notRefilled(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        Cell lost = moves.worse().origin();
        Cell kept = moves.better().origin();
        if (!refutation.lands()
                || refutation.landsOn(lost)
                || Stream.of(3, 5)
                        .noneMatch(turn ->
                                AtaxxMove.of(moves.lines().better(), turn).landsOn(kept))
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
                                                AtaxxWords.names(line, 2),
                                                moves.mover(),
                                                square(lost))
                                        : Sentence.message(
                                                "ataxx.rightJumper.refilled",
                                                AtaxxWords.name(line),
                                                moves.mover(),
                                                square(kept),
                                                square(refillers.get(0)),
                                                square(refutation.target()))));
    }

    /** The better line's next move is made with the piece that the worse has spent. */
    private static Optional<Finding> neededNext(ComparedMoves moves) {
        AtaxxMove answer = moves.answer();
        Cell spent = moves.worse().origin();
        if (answer.turns() <= moves.comeback().turns()
                || !answer.enemyBefore().attackersOf(answer.target()).equals(List.of(spent))) {
            return Optional.empty();
        }
        return finding(
                CERTAIN,
                Sentence.message("ataxx.rightJumper.needed", square(spent), square(answer.target())),
                ofBetter(moves),
                moves.counts().secondMove());
    }

    /** The line does not show why, but the worse jump leaves more pieces around its gap. */
    private static Optional<Finding> largerGap(ComparedMoves moves) {
        AtaxxMove worse = moves.worse();
        if (!moves.isGapEntered()
                || Stream.of(2, 4)
                        .anyMatch(turn ->
                                AtaxxMove.of(moves.lines().better(), turn).landsBehind(moves.better()))) {
            return Optional.empty();
        }
        Measure gaps = SideStatistics.measure(
                "gaps",
                false,
                side -> side.exposedAt(worse.origin())
                        + side.exposedAt(moves.better().origin()));
        return finding(
                1.5,
                opens(moves),
                ofBetter(moves),
                moves.counts()
                        .of(
                                gaps,
                                moves.lines().mover(),
                                1,
                                line -> AtaxxWords.subject(moves.lines(), line)
                                        .then(gap(AtaxxMove.of(line, 1), moves.opponent()))
                                        .finished()));
    }

    /** The refutation turns as many as the reply, and more than it would after the better jump, if only by one. */
    private static Optional<Finding> largerReply(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        int fewer = moves.sameRefutation().map(AtaxxMove::turns).orElse(0);
        return refutation.turns() <= fewer || refutation.turns() < moves.reply().turns()
                ? Optional.empty()
                : finding(
                        1.4,
                        Sentence.message("ataxx.rightJumper.allows", square(refutation.target()), moves.opponent()),
                        ofBetter(moves),
                        Exchange.ofRefutation(moves).evidence());
    }

    /** The refutation makes more pieces safe than the reply does. */
    private static Optional<Finding> saferReply(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        return !moves.refutationLocksMore()
                        || refutation.madeSafe().size()
                                < moves.reply().madeSafe().size() + 2
                ? Optional.empty()
                : finding(
                        1.3,
                        sealsIn(moves),
                        ofBetter(moves),
                        Exchange.ofSafeRefutation(moves)
                                .followedBy(moves.contrast().ofReply())
                                .evidence());
    }

    private static Sentence sealsIn(ComparedMoves moves) {
        return Sentence.message(
                "ataxx.rightJumper.sealsIn", square(moves.refutation().target()), moves.opponent());
    }

    private static Sentence gap(AtaxxMove jump, String opponent) {
        Cell origin = jump.origin();
        return jump.ownAfter().attackersOf(origin).isEmpty()
                ? Sentence.message("ataxx.rightJumper.gapOutOfReach", square(origin), opponent)
                : Sentence.message(
                        "ataxx.rightJumper.gap",
                        square(origin),
                        number(jump.ownAfter().piecesBeside(origin)),
                        jump.opens());
    }

    /** What the better jump opens, if that is less. */
    private static Optional<Sentence> smallerGap(ComparedMoves moves) {
        int opened = moves.better().opens();
        return opened < moves.worse().opens()
                ? Optional.of(
                        opened < HOLE
                                ? gap(moves.better(), moves.opponent())
                                : Sentence.message(
                                        "ataxx.rightJumper.smallerGap",
                                        square(moves.better().origin())))
                : Optional.empty();
    }

    /** The refutation is a clone, and only a jump could enter the better jump's gap. */
    private static Optional<Sentence> gapWithoutAClone(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        return moves.refutation().isClone() && !better.enemyAfter().clones().contains(better.origin())
                ? Optional.of(moves.purpose().keepsFilled(moves.worse().origin()))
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
