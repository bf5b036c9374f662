package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The proven end of the game that tells two lines apart.
 *
 * @param loser on the board from which the lines start
 */
record ProvenLoss(Comparison comparison, Stacks loser) {
    /** A count of this weight, such as a lost stack, is a cause however the game ends. */
    private static final double GRAVE = 3.5;

    /** Merely to name the end weighs least, then come the counts and the manner of a refutation, and then a sure cause. */
    private static final double NAMED = 1;

    private static final double REFUTED = 2 * GRAVE;
    private static final double FORCED = 100;

    /** In a win of more turns than this, both sides' together, what the first ones show may be an accident. */
    private static final int SHORT = 5;

    /**
     * If one line wins and the other loses, it is the end of the line that was asked about. But a slow win is told as a
     * defence if it is long, or if the next best turn loses at once.
     */
    static Optional<ProvenLoss> of(Comparison comparison) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        boolean defends = comparison.better().hasTurn(worse.hasTurn(3) ? SHORT + 1 : 4);
        Stream<Side> losers = worse.isIdle()
                ? Stream.of(mover)
                : worse.isPlayed() || defends ? Stream.of(mover, mover.opponent()) : Stream.of(mover.opponent(), mover);
        return losers.filter(side -> loses(comparison.worseFor(side), side))
                .findFirst()
                .map(side -> new ProvenLoss(comparison, Stacks.of(comparison.position(), side)));
    }

    private static boolean loses(ComparedLine line, Side side) {
        return line.provenEnd().filter(end -> Measure.LOST.of(end, side) == 1).isPresent();
    }

    /** Whether the winner's play could be a puzzle on the board on show. */
    boolean isShortWin() {
        return startsOnTheBoard() && winningLine().line().turns().size() <= SHORT;
    }

    /** Whether the worse turn has a refutation that ends so. */
    boolean refutesATurn() {
        return !startsOnTheBoard();
    }

    private boolean startsOnTheBoard() {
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

    /** For two lines that end alike. */
    Finding shared(Sentence lead) {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Evidence evidence = worse.isPlayed()
                ? comparison.proofEvidence(
                        loser.side(), fate(worse), Sentence.message("tzaar.proof.losesToo", better.name()))
                : comparison.proofEvidence(
                        loser.side(), Sentence.message("tzaar.proof.winsToo", worse.name()), fate(better));
        return new Finding(NAMED, lead, lead, evidence);
    }

    Finding refutedBy(Sentence lead) {
        return finding(REFUTED, lead, fate(comparison.better()));
    }

    Finding forcedBy(Sentence lead) {
        return forcedBy(lead, Optional.empty());
    }

    /** @param defence what the better turn does about it, which is not told if that loses too */
    Finding forcedBy(Sentence lead, Optional<Sentence> defence) {
        ComparedLine better = comparison.better();
        return finding(
                FORCED,
                lead,
                defence.filter(told -> !loses(better, loser.side())).orElseGet(() -> fate(better)));
    }

    private Finding finding(double weight, Sentence lead, Sentence ofBetter) {
        return new Finding(
                weight, lead, lead, comparison.proofEvidence(loser.side(), fate(comparison.worse()), ofBetter));
    }

    /** The count, with a sentence on how the proven line ends. */
    Finding causedBy(Finding cause) {
        ComparedLine proven = comparison.worseFor(loser.side());
        Sentence end = proven.equals(comparison.better())
                ? Sentence.message("tzaar.proof.thenWins", loser.enemy().name(), ending(proven, loser.side()))
                : proven.hasTurn(3)
                        ? Sentence.message("tzaar.proof.thenLoses", loser.name(), ending(proven, loser.side()))
                        : Sentence.message("tzaar.proof.thatLoses", TzaarWords.lack(lostType()));
        Sentence wins = loses(comparison.better(), comparison.opponent())
                ? Sentence.message("tzaar.proof.thatWins")
                : Sentence.NONE;
        Evidence evidence = proven.equals(comparison.better())
                ? UntoldLosses.followedBy(cause.evidence(), comparison, Sentence.NONE, end)
                : UntoldLosses.followedBy(cause.evidence(), comparison, end, wins);
        return new Finding(weightOf(cause), cause.ofWorse(), cause.ofBetter(), evidence);
    }

    private Sentence fate(ComparedLine line) {
        Side mover = comparison.mover();
        boolean isWorse = line.equals(comparison.worse());
        if (loses(line, mover)) {
            if (isWorse && loser.side() != mover) {
                return Sentence.message("idea.fate.losesByForce", line.name());
            }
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
