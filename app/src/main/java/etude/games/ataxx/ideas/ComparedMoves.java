package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The first moves of a comparison's two lines and their replies, on which most ideas turn. */
record ComparedMoves(Comparison lines, AtaxxMove worse, AtaxxMove better, AtaxxMove refutation, AtaxxMove reply) {
    private static final double FAULT_SHARE = 0.35;

    /** The refutation answers the worse move, and the reply the better. */
    static ComparedMoves of(Comparison lines) {
        return new ComparedMoves(
                lines,
                AtaxxMove.of(lines.worse(), 1),
                AtaxxMove.of(lines.better(), 1),
                AtaxxMove.of(lines.worse(), 2),
                AtaxxMove.of(lines.better(), 2));
    }

    String mover() {
        return lines.name(lines.mover());
    }

    String opponent() {
        return lines.name(lines.opponent());
    }

    /** The mover's pieces on the board that is on show. */
    SideStatistics own() {
        return better.ownBefore();
    }

    /** Whether the worse line is a threat, in which the mover does nothing. */
    boolean isThreat() {
        return lines.worse().isIdle();
    }

    /** The sides whose downfall may be the point: a threat is never about the opponent's. */
    Stream<Side> losers() {
        return isThreat() ? Stream.of(lines.mover()) : Stream.of(lines.mover(), lines.opponent());
    }

    /** Whether both moves go to one square, so that only the way there differs. */
    boolean shareTarget() {
        return worse.landsWith(better);
    }

    /** Whether the opponent takes the better move's square if the mover does not. */
    boolean isContested() {
        return refutation.landsWith(better);
    }

    /** Whether the better move does something about the refutation's square: it is taken, worth less, or harder to use. */
    boolean betterWeakensRefutation() {
        if (!refutation.lands()) {
            return false;
        }
        int less = refutation.turns() - better.ownAfter().exposedAt(refutation.target());
        return less >= (refutation.turns() < AtaxxIdea.HOLE ? 1 : 2)
                || purpose().against(refutation).isPresent();
    }

    /** The opponent's move to the refutation's square after the better move: the line's own, a clone, or the same jump. */
    Optional<AtaxxMove> sameRefutation() {
        List<AtaxxMove> entries = better.replies().filter(refutation::landsWith).toList();
        return Stream.of(
                        Stream.of(reply).filter(entries::contains),
                        entries.stream().filter(AtaxxMove::isClone),
                        entries.stream().filter(refutation::leavesWith),
                        entries.stream())
                .flatMap(some -> some)
                .findFirst();
    }

    /** Whether the refutation makes plainly more pieces safe than it would after the better move, and the lines show it. */
    boolean refutationLocksMore() {
        return lines.netGain(SideStatistics.SAFE, 2) >= 2
                && sameRefutation().map(same -> same.madeSafe().size()).orElse(0) + 2
                        <= refutation.madeSafe().size();
    }

    /** How much larger the mover's lead is in the better line after so many turns, as far as that lasts. */
    double lastingLead(int turns) {
        return lines.lasting(later -> lines.netGain(SideStatistics.PIECES, later), turns);
    }

    /** The same, of a side's pieces that cannot be turned. */
    double lastingSafety(Side side, int turns) {
        return lines.lasting(later -> lines.gain(SideStatistics.SAFE, side, later), turns);
    }

    /** The weight of a fault in the worse move, which is a poor reason for the best one. */
    double ofFault(double weight) {
        return lines.better().isPlayed() ? FAULT_SHARE * weight : weight;
    }

    /** How much more harm the refutation does than the reply; 0 if the better move allows it just the same. */
    double blow() {
        return betterWeakensRefutation()
                        && !isOnlyPutOff()
                        && (netAfterReplies() >= -1 || compensation().isPresent() || isWonBack())
                ? contrast().harm()
                : 0;
    }

    /**
     * Whether the better line has the refutation a move later, or goes to the worse move's square next and then meets the refutation
     * or loses as much of it.
     */
    boolean isOnlyPutOff() {
        AtaxxMove later = AtaxxMove.of(lines.better(), 4);
        Predicate<AtaxxMove> isTheSame = move -> move.landsWith(refutation) && move.turns() >= refutation.turns();
        if (reply.landsWith(refutation)
                || isContested()
                || isThreat()
                || purpose().keepsUnsafe(refutation).isPresent()) {
            return false;
        }
        return isTheSame.test(later)
                || (answer().landsWith(worse)
                        && (isTheSame.test(AtaxxMove.of(lines.better(), 6))
                                || (later.turns() >= refutation.turns()
                                        && later.retaken(answer()).size()
                                                >= Math.max(
                                                        AtaxxIdea.HOLE - 1,
                                                        refutation
                                                                .retaken(worse)
                                                                .size()))));
    }

    private int netAfterReplies() {
        return lines.netGain(SideStatistics.PIECES, 2);
    }

    private boolean isWonBack() {
        return ReplyContrast.isAnswered(this) && lines.netGain(SideStatistics.PIECES, 3) >= 2;
    }

    /** Where the better line has plainly fewer pieces after the replies, what it has for them. */
    Optional<Sentence> compensation() {
        int safer = lines.netGain(SideStatistics.SAFE, 2);
        int later = (int) lines.lasting(turns -> lines.netGain(SideStatistics.PIECES, turns), 4);
        if (netAfterReplies() >= -1) {
            return Optional.empty();
        }
        if (safer >= 2) {
            return Optional.of(Sentence.message("ataxx.reply.compensation", mover(), Sentence.number(safer)));
        }
        return later >= 2
                ? Optional.of(Sentence.message(
                        "ataxx.reply.recovery", mover(), Sentence.number(lines.netGain(SideStatistics.PIECES, 4))))
                : Optional.empty();
    }

    /** The weight of an idea that blames the refutation, and is so much more telling than its bare harm. */
    double ofBlow(double bonus) {
        double blow = blow();
        return blow <= 0 || isPaidFor() ? 0 : blow + bonus;
    }

    /** Whether the worse move wins as much more as its refutation takes more, and nothing but these counts differs. */
    private boolean isPaidFor() {
        return netAfterReplies() <= 0 && lines.netGain(SideStatistics.SAFE, 2) < 2 && !isWonBack();
    }

    /** Whether the worse line gets the better move's square next, for as much. */
    boolean isTakenAnyway() {
        return comeback().landsWith(better) && comeback().gain() >= better.gain() - 2;
    }

    /** Whether the worse line gets the better move's square with either of its next two moves. */
    boolean isTakenLater() {
        return Stream.of(3, 5)
                .anyMatch(turn -> AtaxxMove.of(lines.worse(), turn).landsWith(better));
    }

    /** Whether one of the opponent's first three moves in the worse line lands where the worse jump began. */
    boolean isGapEntered() {
        return Stream.of(2, 4, 6)
                .anyMatch(turn -> AtaxxMove.of(lines.worse(), turn).landsBehind(worse));
    }

    /** Whether the opponent comes to a move's square in the better line too, for as much. */
    boolean betterLineHas(AtaxxMove blow) {
        return Stream.of(2, 4, 6, 8)
                .map(turn -> AtaxxMove.of(lines.better(), turn))
                .anyMatch(later -> later.landsWith(blow) && later.turns() >= blow.turns());
    }

    /** Whether the better line goes to the worse move's square next, for as much. */
    boolean couldWait() {
        return !shareTarget() && answer().landsWith(worse) && answer().turns() >= worse.turns() - 1;
    }

    /** Whether the reply takes a corner that the refutation does not. */
    boolean givesUpACorner() {
        return Corner.among(lines.position(), AtaxxMove.without(reply.won(), refutation.won()))
                .isPresent();
    }

    /** Whether the worse move wins a corner, which the reply leaves it. */
    boolean worseTakesACorner() {
        return Corner.among(lines.position(), AtaxxMove.without(worse.won(), refutation.turned()))
                .isPresent();
    }

    /** Whether the mover has a square at the end of the better line, and not at the end of the worse. */
    boolean isOwnedOnlyAfterBetter(Cell square) {
        return ownsInTheEnd(lines.better(), square) && !ownsInTheEnd(lines.worse(), square);
    }

    boolean ownsInTheEnd(ComparedLine line, Cell square) {
        return new SideStatistics(line.whole().end(), lines.mover()).pieces().contains(square);
    }

    /** Whether the refutation takes away most of what the better move would turn, or the way there. */
    boolean isSpoilt() {
        return refutation.lands()
                && better.turns() > Math.max(worse.turns(), comeback().turns())
                && worse.enemyAfter().exposedAt(better.target()) >= better.turns() - 1
                && refutation.ownAfter().exposedAt(better.target()) <= better.turns() - 2;
    }

    ReplyContrast contrast() {
        return ReplyContrast.of(this);
    }

    /** The mover's second move in the better line. */
    AtaxxMove answer() {
        return AtaxxMove.of(lines.better(), 3);
    }

    /** How many pieces that move turns on the square that the better move has left; 0 if it goes elsewhere. */
    int turnedOnReturn() {
        return answer().landsBehind(better) ? answer().turns() : 0;
    }

    /** The mover's second move in the worse line. */
    AtaxxMove comeback() {
        return AtaxxMove.of(lines.worse(), 3);
    }

    /** The opponent's second move in the worse line. */
    AtaxxMove secondReply() {
        return AtaxxMove.of(lines.worse(), 4);
    }

    Purpose purpose() {
        return new Purpose(this);
    }

    Proofs proofs() {
        return new Proofs(lines);
    }

    /** The exchange or, failing that, any proof or plain score. */
    Optional<Evidence> anyEvidence() {
        return Exchange.of(this)
                .evidence()
                .or(() -> losers().flatMap(loser -> proofs().lossOf(loser).stream())
                        .findFirst())
                .or(() -> counts().score());
    }

    Counts counts() {
        return new Counts(lines);
    }
}
