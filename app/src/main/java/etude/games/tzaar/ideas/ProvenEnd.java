package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.MeasuredLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/**
 * The proven end of the game that tells two lines apart.
 *
 * @param loser on the board from which the lines start
 */
record ProvenEnd(Comparison comparison, Stacks loser) {
    /** A count of this weight, such as a lost stack, is a cause however the game ends. */
    private static final double GRAVE = 3.5;

    /** Merely to name the end weighs least, then come the counts and the manner of a refutation, and then a sure cause. */
    private static final double NAMED = 1;

    private static final double REFUTED = 2 * GRAVE;
    private static final double FORCED = 100;

    /** If one line wins and the other loses, it is the end of the line that was asked about. */
    static Optional<ProvenEnd> of(Comparison comparison) {
        Side mover = comparison.mover();
        List<Side> losers = comparison.worse().isIdle()
                ? List.of(mover)
                : comparison.worse().isPlayed() ? List.of(mover, mover.opponent()) : List.of(mover.opponent(), mover);
        return losers.stream()
                .filter(side -> loses(comparison.worseFor(side), side))
                .findFirst()
                .map(side -> new ProvenEnd(comparison, Stacks.of(comparison.position(), side)));
    }

    private static boolean loses(ComparedLine line, Side side) {
        return line.provenEnd().filter(end -> Measure.LOST.of(end, side) == 1).isPresent();
    }

    /** Whether the winner's play starts from the board on show, as a win's or a threat's does. */
    boolean startsOnTheBoard() {
        return loser.side() != comparison.mover() || comparison.worse().isIdle();
    }

    /** From the winner's first turn on. */
    Solution winningLine() {
        ComparedLine line = comparison.worseFor(loser.side());
        return new Solution(startsOnTheBoard() ? line.whole() : line.stretch(2, Integer.MAX_VALUE));
    }

    /** Empty if the loser runs out of captures. */
    Optional<PieceType> lostType() {
        return lostType(comparison.worseFor(loser.side()), loser.side());
    }

    private static Optional<PieceType> lostType(ComparedLine line, Side side) {
        return TzaarPosition.missingType((TzaarPosition) line.whole().end(), side);
    }

    /** The weight of a count as the cause of this end, or 0. One of what the loser runs out of is always grave. */
    double weightOf(Finding cause) {
        Evidence count = cause.evidence();
        boolean ofTheEnd = count.side() == loser.side()
                && lostType()
                        .map(type ->
                                count.counts(TzaarMeasures.tops(type)) || count.counts(TzaarMeasures.tallestOf(type)))
                        .orElseGet(() -> count.counts(TzaarMeasures.CAPTURES));
        double weight = cause.weight() + (ofTheEnd && cause.weight() > 0 ? GRAVE : 0);
        return weight >= GRAVE ? weight : 0;
    }

    Finding named(Sentence lead) {
        return finding(NAMED, lead, fate(comparison.better()));
    }

    Finding refutedBy(Sentence lead) {
        return finding(REFUTED, lead, fate(comparison.better()));
    }

    Finding forcedBy(Sentence lead) {
        return forcedBy(lead, fate(comparison.better()));
    }

    /** @param defence what the better turn does about it */
    Finding forcedBy(Sentence lead, Sentence defence) {
        return finding(FORCED, lead, loses(comparison.better(), loser.side()) ? fate(comparison.better()) : defence);
    }

    private Finding finding(double weight, Sentence lead, Sentence ofBetter) {
        return new Finding(
                weight, lead, lead, comparison.proofEvidence(loser.side(), fate(comparison.worse()), ofBetter));
    }

    /** The count, with a sentence on how the worse line ends. */
    Finding causedBy(Finding cause) {
        ComparedLine worse = comparison.worse();
        Sentence end = worse.hasTurn(3)
                ? Sentence.message("tzaar.proof.thenLoses", loser.name(), ending(worse, loser.side()))
                : Sentence.message("tzaar.proof.thatLoses", TzaarWords.lack(lostType()));
        Evidence count = cause.evidence();
        MeasuredLine played = worse.isPlayed() ? followedBy(count.played(), end) : count.played();
        MeasuredLine rival = worse.isPlayed() ? count.rival() : followedBy(count.rival(), end);
        return new Finding(
                weightOf(cause),
                cause.ofWorse(),
                cause.ofBetter(),
                new Evidence(count.measure(), count.side(), played, rival, Optional.empty()));
    }

    private static MeasuredLine followedBy(MeasuredLine half, Sentence more) {
        return new MeasuredLine(half.line(), half.value(), half.sentence().then(more));
    }

    private Sentence fate(ComparedLine line) {
        Side mover = comparison.mover();
        boolean isWorse = line.equals(comparison.worse());
        if (loses(line, mover)) {
            return isWorse ? loss(line) : Sentence.message("idea.fate.holdsOut", line.name());
        }
        if (loses(line, mover.opponent())) {
            return isWorse ? Sentence.message("idea.fate.winsLater", line.name()) : win(line);
        }
        return isWorse
                ? Sentence.message("tzaar.proof.missesWin", line.name())
                : Sentence.message("idea.fate.keepsGoing", line.name());
    }

    private Sentence loss(ComparedLine line) {
        if (!line.hasTurn(2)) {
            return Sentence.message("idea.fate.losesAtOnce", line.name(), rule(line));
        }
        Phrase reply = Phrase.of(line.turn(2));
        if (line.hasTurn(4) && !line.hasTurn(5)) {
            return Sentence.message(
                    "tzaar.proof.losesNextTurn",
                    line.name(),
                    reply,
                    Phrase.of(line.turn(3)),
                    Phrase.of(line.turn(4)),
                    ending(line, comparison.mover()));
        }
        return line.hasTurn(3)
                ? Sentence.message("tzaar.proof.loses", line.name(), reply, ending(line, comparison.mover()))
                : Sentence.message("idea.fate.losesTo", line.name(), reply, rule(line));
    }

    private Sentence win(ComparedLine line) {
        if (!line.hasTurn(2)) {
            return Sentence.message("idea.fate.winsAtOnce", line.name(), rule(line));
        }
        return line.hasTurn(4) || !line.hasTurn(3)
                ? Sentence.message("tzaar.proof.wins", line.name(), ending(line, comparison.opponent()))
                : Sentence.message(
                        "tzaar.proof.winsNextTurn",
                        line.name(),
                        Phrase.of(line.turn(2)),
                        Phrase.of(line.turn(3)),
                        ending(line, comparison.opponent()));
    }

    private String ending(ComparedLine line, Side side) {
        String name = comparison.name(side);
        return lostType(line, side)
                .map(type -> Messages.get("tzaar.ending.type", name, type.index()))
                .orElseGet(() -> Messages.get("tzaar.ending.captures", name));
    }

    private static String rule(ComparedLine line) {
        return line.whole().end().outcome().orElseThrow().reason();
    }
}
