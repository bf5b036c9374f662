package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** What is turned from the last empty square of a region stays turned. */
final class LastSquare extends AtaxxIdea {
    LastSquare() {
        super("last-square", Messages.get("ataxx.lastSquare"), Messages.get("ataxx.lastSquare.advice"), "pocket");
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return Stream.concat(
                Stream.of(ofRegion(moves), taken(moves)), moves.losers().map(loser -> ofBoard(moves, loser)));
    }

    /** The refutation fills a region, which the better move takes, or keeps from being a lone square. */
    private static Optional<Finding> ofRegion(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!refutation.fillsARegion()
                || refutation.landsBehind(moves.worse())
                || moves.isOnlyPutOff()
                || moves.purpose().against(refutation).isEmpty()) {
            return Optional.empty();
        }
        Cell last = refutation.target();
        boolean pairs = moves.purpose().pairs(refutation).isPresent();
        if (!pairs && (moves.shareTarget() || moves.reply().landsWith(refutation))) {
            return Optional.empty();
        }
        Optional<Evidence> evidence = Exchange.ofRefutation(moves).evidence();
        if (moves.own().emptyBeside(last).isEmpty()) {
            Sentence lead = Sentence.message("ataxx.lastSquare.open", square(last));
            return finding(moves.isContested() ? 9.5 : moves.ofBlow(2), lead, lead, evidence);
        }
        return refutation.turns() < 2
                ? Optional.empty()
                : finding(
                        moves.ofFault(Math.max(pairs ? 3 : 0, moves.ofBlow(4))),
                        Sentence.message("ataxx.lastSquare.gives", moves.opponent(), square(last)),
                        moves.isContested()
                                ? ContestedSquare.lead(moves)
                                : Sentence.message("ataxx.lastSquare.withholds", moves.opponent(), square(last)),
                        evidence);
    }

    /** The better move fills a region. */
    private static Optional<Finding> taken(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (!better.fillsARegion() || moves.shareTarget() || moves.isThreat()) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message("ataxx.lastSquare.open", square(better.target()));
        if (moves.secondReply().landsWith(better)) {
            return finding(6, lead, lead, Exchange.ofSecondReply(moves).evidence());
        }
        double lasting = moves.lastingSafety(moves.lines().mover(), 1);
        return moves.worse().fillsARegion() || better.turns() == 0 || moves.isTakenLater()
                ? Optional.empty()
                : finding(
                        Math.min(6.5, 1.6 + 0.8 * lasting),
                        lead,
                        lead,
                        Exchange.of(moves).evidence());
    }

    /** The game is decided on the board's last square. */
    private static Optional<Finding> ofBoard(ComparedMoves moves, Side loser) {
        Comparison lines = moves.lines();
        Optional<ProvenEnd> end = ProvenEnd.of(lines.worseFor(loser));
        if (end.filter(ProvenEnd::turnsOnLastSquare).isEmpty()) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message("ataxx.lastSquare.decides");
        return finding(
                lines.worseFor(loser).hasTurn(7) ? 1 : 6,
                lead,
                lead,
                moves.proofs().lossOf(loser));
    }

    /** A proof that the worse move loses, where no move in it is to blame. */
    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        Sentence lead = Sentence.message("ataxx.lastSquare.counted");
        return moves.better().lands() && moves.own().isEnding()
                ? finding(
                        1,
                        lead,
                        lead,
                        moves.losers()
                                .flatMap(loser -> moves.proofs().lossOf(loser).stream())
                                .findFirst())
                : Optional.empty();
    }

    @Override
    Optional<Sentence> ofEnd(ProvenEnd end) {
        if (end.turnsOnLastSquare()) {
            return Optional.of(Sentence.message("ataxx.lastSquare.decides"));
        }
        return end.runsOutOfClones()
                ? Optional.empty()
                : Optional.of(Sentence.message("ataxx.lastSquare.tooLate", end.losing()));
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return isChosenForTheRegion(key)
                || (solution.endsInWin()
                        && new ProvenEnd(solution, solution.mover().opponent()).turnsOnLastSquare());
    }

    /** A clone that fills a region within the enemy's reach, though it is no hole and another move would turn more. */
    static boolean isChosenForTheRegion(AtaxxMove key) {
        SideStatistics before = key.ownBefore();
        return key.isClone()
                && key.fillsARegion()
                && !before.attackersOf(key.target()).isEmpty()
                && before.exposedAt(key.target()) < HOLE
                && key.turns() < key.mostTurned();
    }
}
