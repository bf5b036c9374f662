package etude.games.ataxx.ideas;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** The enemy has a hole, and a move there turns far more than another. */
final class BigCapture extends AtaxxIdea {
    BigCapture() {
        super("big-capture", Messages.get("ataxx.bigCapture"), Messages.get("ataxx.bigCapture.advice"));
    }

    @Override
    Stream<Optional<Finding>> findings(ComparedMoves moves) {
        return moves.isThreat()
                ? Stream.empty()
                : Stream.of(strikesFirst(moves).or(() -> taken(moves)), putOff(moves), approached(moves));
    }

    private static Optional<Finding> taken(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        int more = better.gain() - moves.worse().gain();
        if (better.turns() <= moves.worse().turns() || better.turns() < 2 || moves.isTakenAnyway()) {
            return Optional.empty();
        }
        Phrase square = square(better.target());
        boolean isHole = better.turns() >= HOLE && moves.worse().turns() < HOLE;
        if ((!isHole || more <= 2)
                && Stream.of(2, 3).allMatch(turns -> moves.lines().netGain(SideStatistics.PIECES, turns) <= 0)) {
            return Optional.empty();
        }
        Exchange exchange = isHole ? Exchange.of(moves) : withTakingBack(moves);
        return finding(
                (moves.isSpoilt() ? 1.5 : 0)
                        + (more <= 2 || (!isHole && moves.lines().netGain(SideStatistics.PIECES, 2) <= 1)
                                ? 1.1
                                : Math.min(0.7 + 0.7 * more, Math.max(more / 2.0, 2 + moves.lastingLead(1)))),
                isHole
                        ? Sentence.message("ataxx.bigCapture.missesHole", moves.opponent())
                        : Sentence.message("ataxx.bigCapture.bigger", moves.mover()),
                isHole
                        ? Sentence.message("ataxx.bigCapture.hole", moves.opponent(), square, number(better.turned()))
                        : Sentence.message("ataxx.bigCapture.takes"),
                (isHole && moves.lines().worse().isPlayed() && exchange.merits().isEmpty()
                                ? exchange.withMerit(Sentence.message("ataxx.bigCapture.takesHole", square))
                                : exchange)
                        .evidence());
    }

    /** Each side has a capture, and the worse move makes none. */
    private static Optional<Finding> strikesFirst(ComparedMoves moves) {
        AtaxxMove better = moves.better();
        if (!moves.worse().lands()
                || moves.worse().turns() > 0
                || better.turns() == 0
                || better.turns() >= HOLE
                || moves.refutation().turns() < 2
                || moves.isTakenAnyway()) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message("ataxx.bigCapture.strikeFirst");
        return finding(
                taken(moves).map(Finding::weight).orElse(1.0),
                lead,
                lead,
                Exchange.ofRefutation(moves).evidence());
    }

    /** The worse line takes the hole too, but only after the opponent has had a move that the better line denies it. */
    private static Optional<Finding> putOff(ComparedMoves moves) {
        AtaxxMove refutation = moves.refutation();
        if (!moves.isTakenAnyway()
                || moves.better().turns() < Math.max(HOLE, moves.worse().turns() + 2)
                || refutation.turns() < 2
                || moves.reply().landsWith(refutation)) {
            return Optional.empty();
        }
        return finding(
                1.6,
                Sentence.message("ataxx.bigCapture.putsOff", moves.opponent()),
                Sentence.message("ataxx.bigCapture.takesAtOnce", moves.opponent()),
                Exchange.ofRefutation(moves).evidence());
    }

    /** The better move gets within reach of a hole. */
    private static Optional<Finding> approached(ComparedMoves moves) {
        return moves.purpose().threatened().filter(moves.answer()::landsOn).flatMap(hole -> {
            int size = moves.better().enemyBefore().piecesBeside(hole).size();

            Sentence lead = moves.own().targets().contains(hole)
                    ? Sentence.message("ataxx.bigCapture.noClone", moves.opponent(), square(hole), moves.mover())
                    : Sentence.message("ataxx.bigCapture.outOfReach", moves.opponent(), square(hole), moves.mover());
            return finding(
                    0.7 * size,
                    lead,
                    lead,
                    moves.purpose()
                            .prepares()
                            .flatMap(
                                    merit -> Exchange.of(moves).withMerit(merit).evidence()));
        });
    }

    /** The better move turns more, though the counts soon come out alike. */
    @Override
    public Optional<Finding> findAsLastResort(Comparison comparison) {
        ComparedMoves moves = ComparedMoves.of(comparison);
        AtaxxMove better = moves.better();
        if (moves.isThreat()
                || better.turns() <= moves.worse().turns()
                || (moves.isTakenAnyway() && better.turns() < HOLE)
                || (better.isJump()
                        && better.turns() < moves.worse().turns() + HOLE - 1
                        && Stream.of(2, 3).anyMatch(turns -> comparison.netGain(SideStatistics.PIECES, turns) < 0))) {
            return Optional.empty();
        }
        return finding(
                1,
                Sentence.message("ataxx.bigCapture.bigger", moves.mover()),
                Sentence.message("ataxx.bigCapture.takes"),
                withTakingBack(moves).evidence());
    }

    /** A capture that is only a little smaller matters more if the refutation takes it back, or the larger one does something about that. */
    private static Exchange withTakingBack(ComparedMoves moves) {
        return moves.refutation().turns() > 1
                        && !moves.isOnlyPutOff()
                        && (moves.refutation().hitsBack(moves.worse())
                                || moves.purpose().against(moves.refutation()).isPresent())
                ? Exchange.ofRefutation(moves)
                : Exchange.of(moves);
    }

    @Override
    boolean isShownBy(AtaxxMove key, Line solution) {
        return key.turns() >= HOLE
                ? key.turns() == key.mostTurned()
                : key.turns() > 0
                        && key.choices().allMatch(other -> other.landsWith(key) || other.turns() < key.turns());
    }
}
