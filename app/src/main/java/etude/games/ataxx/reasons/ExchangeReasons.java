package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.after;
import static etude.games.ataxx.reasons.AtaxxWording.haul;
import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;
import static etude.games.ataxx.reasons.AtaxxWording.square;
import static etude.games.ataxx.reasons.AtaxxWording.subject;
import static etude.games.ataxx.reasons.SideStatistics.EXPOSED;
import static etude.games.ataxx.reasons.SideStatistics.PIECES;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Reasons about the pieces that change hands. None is offered if the next moves undo it. */
record ExchangeReasons(Comparison lines) {
    /** A blow weighs this much less for each turn that it lies ahead. */
    private static final double FADING = 0.7;

    /** A count that names no cause teaches less than a blow of the same size. */
    private static final double TALLY = 0.6;

    void offerTo(AtaxxSelector shortlist) {
        shortlist.offer(ReasonTopic.REPLY, blow(lines.worse(), 2), this::hole);
        if (!lines.worse().isIdle()) {
            shortlist.offer(ReasonTopic.REPLY, blow(lines.better(), 3), this::comeback);
            offerCounts(shortlist);
        }
        // Last, so that a nearer fact of the same weight is told first.
        shortlist.offer(ReasonTopic.REPLY, blow(lines.worse(), 4), this::secondHole);
    }

    private void offerCounts(AtaxxSelector shortlist) {
        for (int turns : List.of(2, 4, 3)) {
            double lead = lastingLead(turns, 0);
            if (lead <= 0 || !lines.bothHave(2)) {
                continue;
            }
            double weight = Math.max(1, TALLY * lead * (turns == 2 ? 1 : FADING));
            int haul = lines.netGain(PIECES, 1);
            if (turns == 2 && 2 * haul >= lines.netGain(PIECES, 2)) {
                // To jump where one could clone is a fault that every player knows.
                boolean needless = Objects.equals(
                        move(lines.worse(), 1).to(), move(lines.better(), 1).to());
                shortlist.offer(
                        ReasonTopic.HAUL,
                        Math.max(needless ? 3 : haul, weight),
                        () -> lines.evidence(PIECES, counted(2), 2, this::ownHaul));
                // A later count would only tell the same loss again.
                return;
            } else {
                shortlist.offer(ReasonTopic.REPLY, weight, () -> tally(turns));
            }
        }
    }

    /** The lead that the better line gains between two points, as far as it lasts. */
    private double lastingLead(int turns, int since) {
        int earlier = since == 0 ? 0 : lines.netGain(PIECES, since);
        return lines.lasting(later -> lines.netGain(PIECES, later) - earlier, turns);
    }

    /**
     * The weight of a turn that takes more than any could at that point of the other line. It counts
     * for less if it only evens out what the worse line gained before.
     */
    private double blow(ComparedLine course, int turn) {
        if (!lines.bothHave(turn - 1)
                || !course.hasTurn(turn)
                || !lines.better().hasTurn(turn)) {
            return 0;
        }
        Side victim = course.turn(turn).mover().opponent();
        int most = EXPOSED.of(lines.worseFor(victim.opponent()).after(turn - 1), victim);
        int more = SideStatistics.turnedBy(course.turn(turn)).size() - most;
        if (more <= 0) {
            return 0;
        }
        double weight = ((2 * more) - 0.5) * Math.pow(FADING, turn - 2);
        if (lastingLead(turn, 0) > 0) {
            return Math.max(1, weight);
        }
        boolean evensOut = lastingLead(turn, turn - 1) > 0 && 4 * more >= -lines.netGain(PIECES, turn - 1);
        return evensOut ? Math.max(1, FADING * weight) : 0;
    }

    private Evidence hole() {
        ComparedLine better = lines.better();
        Sentence limit = atMost(better, 1, lines.opponent());
        Sentence good;
        if (takesBetterSquare()) {
            good = Sentence.of("{} fills the hole, and {}", subject(better), limit);
        } else if (lines.gain(PIECES, lines.opponent(), 1) < -1) {
            good = Sentence.of("{} turns {}, but then {}", subject(better), onlyHaul(better.turn(1)), limit);
        } else {
            good = Sentence.of("{}, {}", after(better, 1), limit);
        }
        // One piece more or less says little, if the best reply cannot afford to take the most.
        int taken = SideStatistics.turnedBy(better.turn(2)).size();
        if (taken + 1 < EXPOSED.of(better.after(1), lines.mover()) && lines.gain(EXPOSED, lines.mover(), 1) == 1) {
            good = Sentence.of("{}; its best reply turns {}", good, haul(better.turn(2)));
        }
        return lines.evidence(
                EXPOSED, lines.mover(), 1, reply(blowOf(lines.worse().turn(2))), good);
    }

    /** "seven", or "five of a possible six" where the best move is not the greediest. */
    private static Sentence blowOf(Line turn) {
        int most = EXPOSED.of(turn.start(), turn.mover().opponent());
        return Sentence.of(
                "{}{}",
                haul(turn),
                most > SideStatistics.turnedBy(turn).size() ? " of a possible " + Sentence.number(most) : "");
    }

    private static Sentence onlyHaul(Line turn) {
        return SideStatistics.turnedBy(turn).isEmpty() ? Sentence.of("nothing") : Sentence.of("only {}", haul(turn));
    }

    /** What the reply to the worse turn does, and what let it in. */
    private Sentence reply(Sentence toll) {
        ComparedLine worse = lines.worse();
        Line reply = worse.turn(2);
        Phrase hole = square(move(worse, 2).to());
        String opponent = lines.name(lines.opponent());
        if (fillsVacatedSquare()) {
            return Sentence.of(
                    "{} leaves {} empty, and {}'s reply there turns {}", subject(worse), hole, opponent, toll);
        }
        List<Cell> regained = new ArrayList<>(worse.isIdle() ? List.of() : SideStatistics.turnedBy(worse.turn(1)));
        regained.retainAll(SideStatistics.turnedBy(reply));
        if (regained.size() < 2 || takesBetterSquare()) {
            return Sentence.of("{} leaves {} open, and {} turns {} there", subject(worse), hole, opponent, toll);
        }
        String share =
                regained.size() == SideStatistics.turnedBy(reply).size() ? "all" : Sentence.number(regained.size());
        return Sentence.of(
                "{} turns {}, but {} answers on {} and turns {}, {} of them straight back",
                subject(worse),
                haul(worse.turn(1)),
                opponent,
                hole,
                toll,
                Phrase.of(share, regained));
    }

    private boolean fillsVacatedSquare() {
        return isJump(lines.worse(), 1)
                && Objects.equals(
                        move(lines.worse(), 2).to(), move(lines.worse(), 1).from());
    }

    private boolean takesBetterSquare() {
        Cell square = move(lines.worse(), 2).to();
        return square != null && square.equals(move(lines.better(), 1).to());
    }

    private Evidence secondHole() {
        ComparedLine worse = lines.worse();
        Sentence bad = Sentence.of(
                "{}, {} gets in on {} and turns {}",
                after(worse, 3),
                lines.name(lines.opponent()),
                square(move(worse, 4).to()),
                blowOf(worse.turn(4)));
        Sentence good = Sentence.of("{}, {}", after(lines.better(), 3), atMost(lines.better(), 3, lines.opponent()));
        return lines.evidence(EXPOSED, lines.mover(), 3, bad, good);
    }

    private Evidence comeback() {
        ComparedLine better = lines.better();
        Sentence limit = atMost(lines.worse(), 2, lines.mover());
        int most = EXPOSED.of(lines.worse().after(2), lines.opponent());
        Sentence bad = cause().map(cause -> Sentence.of(
                        "{}, and {} then has {}",
                        cause,
                        lines.name(lines.mover()),
                        most == 0 ? "no way to hit back" : "no answer that turns more than " + Sentence.number(most)))
                .orElseGet(() -> Sentence.of("{}, {}", after(lines.worse(), 2), limit));
        boolean opened = isJump(better, 2)
                && Objects.equals(move(better, 2).from(), move(better, 3).to());
        Phrase hole = square(move(better, 3).to());
        String mover = lines.name(lines.mover());
        Sentence good = opened
                ? Sentence.of(
                        "{}, {}'s best reply is a jump that opens {}, and {} turns {} there",
                        after(better, 1),
                        lines.name(lines.opponent()),
                        hole,
                        mover,
                        blowOf(better.turn(3)))
                : Sentence.of(
                        "{}, {} hits back on {} and turns {}", after(better, 2), mover, hole, blowOf(better.turn(3)));
        return lines.evidence(EXPOSED, lines.opponent(), 2, bad, good);
    }

    /** What the worse turn gives the reply that the better one does not, if that is plain. */
    private Optional<Sentence> cause() {
        ComparedLine worse = lines.worse();
        Move reply = move(worse, 2);
        String opponent = lines.name(lines.opponent());
        if (takesBetterSquare()) {
            return Optional.of(Sentence.of("{} lets {} take {} first", subject(worse), opponent, square(reply.to())));
        }
        return fillsVacatedSquare()
                ? Optional.of(Sentence.of(
                        "{} leaves {} for {} to {} into",
                        subject(worse),
                        square(reply.to()),
                        opponent,
                        isJump(worse, 2) ? "jump" : "clone"))
                : Optional.empty();
    }

    private Sentence atMost(ComparedLine course, int turns, Side taker) {
        int most = EXPOSED.of(course.after(turns), taker.opponent());
        return Sentence.of(
                "{} can turn {}", lines.name(taker), most == 0 ? "nothing" : Sentence.number(most) + " at most");
    }

    private Sentence ownHaul(ComparedLine course) {
        boolean onlyJump = isJump(lines.worse(), 1) && !isJump(lines.better(), 1);
        String piece = !onlyJump ? "" : isJump(course, 1) ? " but adds no piece" : " and adds a piece";
        boolean fewer = course.equals(lines.worse()) && lines.gain(PIECES, lines.opponent(), 1) > 0;
        Sentence deed = onlyJump
                        && SideStatistics.turnedBy(lines.worse().turn(1)).isEmpty()
                        && SideStatistics.turnedBy(lines.better().turn(1)).isEmpty()
                ? Sentence.of("{} adds {} piece", subject(course), isJump(course, 1) ? "no" : "a")
                : Sentence.of(
                        "{} turns {}{}",
                        subject(course),
                        fewer ? onlyHaul(course.turn(1)) : haul(course.turn(1)),
                        fewer ? piece.replace("but", "and") : piece);
        return course.equals(lines.worse()) && takesBetterSquare()
                ? Sentence.of(
                        "{}, and leaves {} to {}: then {}",
                        deed,
                        square(move(course, 2).to()),
                        lines.name(lines.opponent()),
                        count(course, 2))
                : Sentence.of("{}: after the reply, {}", deed, count(course, 2));
    }

    private Evidence tally(int turns) {
        ComparedLine worse = lines.worse();
        ComparedLine better = lines.better();
        if (turns == 2 && !SideStatistics.turnedBy(worse.turn(2)).isEmpty()) {
            Sentence good = Sentence.of(
                    "{}, {}'s best reply {}turns {}, and {}",
                    after(better, 1),
                    lines.name(lines.opponent()),
                    isJump(better, 2) && !isJump(worse, 2) ? "is only a jump, which " : "",
                    haul(better.turn(2)),
                    count(better, 2));
            return lines.evidence(
                    PIECES,
                    counted(2),
                    2,
                    Sentence.of("{}: {}", reply(Sentence.of("{}", haul(worse.turn(2)))), count(worse, 2)),
                    good);
        }
        LeadBreakdown ledger = new LeadBreakdown(lines, turns);
        Function<ComparedLine, Sentence> account = course -> Sentence.of(
                "{}{} {}",
                ledger.decisiveItem(course),
                ledger.decisiveSide() == lines.mover() ? ", and" : ", and " + lines.name(lines.mover()),
                standing(course, turns));
        Sentence opening = cause().map(cause -> Sentence.of("{}: in the exchange", cause))
                .orElseGet(() -> Sentence.of("{} comes off worse in the exchange:", subject(worse)));
        return lines.evidence(
                PIECES,
                counted(turns),
                turns,
                Sentence.of("{} {}", opening, account.apply(worse)),
                Sentence.of("with {}, {}", subject(better), account.apply(better)));
    }

    /** Whose pieces show the difference in the lead. */
    private Side counted(int turns) {
        return lines.gain(PIECES, lines.mover(), turns) > 0 ? lines.mover() : lines.opponent();
    }

    private String count(ComparedLine course, int turns) {
        return lines.name(lines.mover()) + " " + standing(course, turns);
    }

    /** Players follow the lead, and not one side's pieces. */
    private String standing(ComparedLine course, int turns) {
        int own = PIECES.of(course.after(turns), lines.mover());
        int enemy = PIECES.of(course.after(turns), lines.opponent());
        return own == enemy ? "is level at " + own : (own > enemy ? "leads " : "trails ") + own + " to " + enemy;
    }
}
