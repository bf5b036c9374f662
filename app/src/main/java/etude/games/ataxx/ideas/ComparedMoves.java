package etude.games.ataxx.ideas;

import etude.game.Side;
import etude.idea.Comparison;
import etude.idea.Evidence;
import java.util.Optional;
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

    /** Whether the refutation's square is worth less to the opponent after the better move. */
    boolean betterWeakensRefutation() {
        return refutation.lands() && better.ownAfter().exposedAt(refutation.target()) < refutation.turns();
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

    /** The weight of a fault that the refutation shows, as far as the better move does not share it. */
    double ofBlow(double weight) {
        return weight * ReplyContrast.of(this).strength();
    }

    /** The mover's second move in the better line. */
    AtaxxMove answer() {
        return AtaxxMove.of(lines.better(), 3);
    }

    Exchange exchange() {
        return new Exchange(this);
    }

    Purpose purpose() {
        return new Purpose(this);
    }

    Proofs proofs() {
        return new Proofs(lines);
    }

    /** The exchange or, failing that, any proof or plain score. */
    Optional<Evidence> anyEvidence() {
        return exchange()
                .evidence()
                .or(() -> losers().flatMap(loser -> proofs().lossOf(loser).stream())
                        .findFirst())
                .or(() -> counts().score(Exchange::opening));
    }

    Counts counts() {
        return new Counts(lines);
    }
}
