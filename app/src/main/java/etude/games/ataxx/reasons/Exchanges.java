package etude.games.ataxx.reasons;

import static etude.games.ataxx.reasons.AtaxxWording.after;
import static etude.games.ataxx.reasons.AtaxxWording.haul;
import static etude.games.ataxx.reasons.AtaxxWording.isJump;
import static etude.games.ataxx.reasons.AtaxxWording.move;
import static etude.games.ataxx.reasons.AtaxxWording.square;
import static etude.games.ataxx.reasons.AtaxxWording.subject;
import static etude.games.ataxx.reasons.Survey.EXPOSED;
import static etude.games.ataxx.reasons.Survey.PIECES;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Course;
import etude.analysis.explain.Phrase;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.explain.Shortlist;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Reasons about the pieces that change hands. None is offered unless the lead that it gives outlasts the exchange. */
record Exchanges(Comparison lines) {
    /** A blow weighs this much less for each turn that it lies ahead. */
    private static final double FADING = 0.65;

    private enum Theme {
        HOLE,
        HAUL,
        COMEBACK
    }

    void offerTo(Shortlist shortlist) {
        Course worse = lines.worse();
        Course better = lines.better();
        shortlist.offer(Theme.HOLE, blow(worse, 2), this::hole);
        shortlist.offer(Theme.HOLE, blow(worse, 4), this::secondHole);
        if (worse.isIdle()) {
            return;
        }
        if (lasts(2) && lines.gain(PIECES, lines.mover(), 2) > 0) {
            shortlist.offer(Theme.HAUL, lines.netGain(PIECES, 1), this::smallerHaul);
        }
        shortlist.offer(Theme.COMEBACK, blow(better, 3), this::comeback);
        if (shortlist.chosen().isEmpty()) {
            for (int turns = 2; turns <= Comparison.MOST_TURNS; turns++) {
                int counted = turns;
                if (lines.gain(PIECES, lines.mover(), turns) > 0) {
                    shortlist.offer(Theme.HAUL, lastingLead(turns) / 2, () -> tally(counted));
                }
            }
        }
    }

    private double lastingLead(int turns) {
        return lines.lasting(later -> lines.netGain(PIECES, later), turns);
    }

    private boolean lasts(int turns) {
        return lastingLead(turns) > 0;
    }

    /** The weight of a turn that takes all that is exposed, when the other line exposes less at that point. */
    private double blow(Course course, int turn) {
        if (!lines.worse().hasTurn(turn - 1)
                || !lines.better().hasTurn(turn)
                || !course.hasTurn(turn)
                || !lasts(turn)) {
            return 0;
        }
        Side victim = course.turn(turn).mover().opponent();
        boolean takesAll = Survey.turnedBy(course.turn(turn)).size() == EXPOSED.of(course.after(turn - 1), victim);
        return takesAll ? 2 * lines.gain(EXPOSED, victim, turn - 1) * Math.pow(FADING, turn - 2) : 0;
    }

    private Reason hole() {
        Course worse = lines.worse();
        Course better = lines.better();
        Line reply = worse.turn(2);
        Cell hole = move(worse, 2).to();
        String opponent = lines.name(lines.opponent());
        List<Cell> regained = new ArrayList<>(worse.isIdle() ? List.of() : Survey.turnedBy(worse.turn(1)));
        regained.retainAll(Survey.turnedBy(reply));
        Sentence bad;
        if (isJump(worse, 1) && Objects.equals(hole, move(worse, 1).from())) {
            bad = Sentence.of(
                    "{} leaves {} empty, and {}'s reply there turns {}",
                    subject(worse),
                    square(hole),
                    opponent,
                    haul(reply));
        } else if (regained.size() >= 2) {
            bad = Sentence.of(
                    "{} turns {}, but {} answers on {} and turns {}, {} of them straight back",
                    subject(worse),
                    haul(worse.turn(1)),
                    opponent,
                    square(hole),
                    haul(reply),
                    Phrase.of(
                            regained.size() == Survey.turnedBy(reply).size() ? "all" : Sentence.number(regained.size()),
                            regained));
        } else {
            bad = Sentence.of(
                    "{} leaves {} open, and {} turns {} there", subject(worse), square(hole), opponent, haul(reply));
        }
        Sentence good = Objects.equals(hole, move(better, 1).to())
                ? Sentence.of("{} fills the hole, and {}", subject(better), atMost(better, 1, lines.opponent()))
                : Sentence.of("{}, {}", after(better, 1), atMost(better, 1, lines.opponent()));
        return lines.reason(EXPOSED, lines.mover(), 1, bad, good);
    }

    private Reason secondHole() {
        Course worse = lines.worse();
        Sentence bad = Sentence.of(
                "{}, {} gets in on {} and turns {}",
                after(worse, 3),
                lines.name(lines.opponent()),
                square(move(worse, 4).to()),
                haul(worse.turn(4)));
        Sentence good = Sentence.of("{}, {}", after(lines.better(), 3), atMost(lines.better(), 3, lines.opponent()));
        return lines.reason(EXPOSED, lines.mover(), 3, bad, good);
    }

    private Reason comeback() {
        Course better = lines.better();
        Sentence bad = Sentence.of("{}, {}", after(lines.worse(), 2), atMost(lines.worse(), 2, lines.mover()));
        Sentence good = Sentence.of(
                "{}, {} comes back on {} and turns {}",
                after(better, 2),
                lines.name(lines.mover()),
                square(move(better, 3).to()),
                haul(better.turn(3)));
        return lines.reason(EXPOSED, lines.opponent(), 2, bad, good);
    }

    private Sentence atMost(Course course, int turns, Side taker) {
        int most = EXPOSED.of(course.after(turns), taker.opponent());
        return Sentence.of(
                "{} can turn {}", lines.name(taker), most == 0 ? "nothing" : Sentence.number(most) + " at most");
    }

    private Reason smallerHaul() {
        return lines.reason(PIECES, lines.mover(), 2, haulAndTally(lines.worse()), haulAndTally(lines.better()));
    }

    private Sentence haulAndTally(Course course) {
        boolean onlyJump = isJump(lines.worse(), 1) && !isJump(lines.better(), 1);
        String piece = !onlyJump ? "" : isJump(course, 1) ? " and adds no piece" : " and adds a piece";
        return Sentence.of(
                "{} turns {}{}: after the reply, {}", subject(course), haul(course.turn(1)), piece, score(course, 2));
    }

    private Reason tally(int turns) {
        Function<Course, Sentence> tell = course -> Sentence.of("{}, {}", after(course, turns), score(course, turns));
        return lines.reason(PIECES, lines.mover(), turns, tell.apply(lines.worse()), tell.apply(lines.better()));
    }

    private String score(Course course, int turns) {
        int own = PIECES.of(course.after(turns), lines.mover());
        int theirs = PIECES.of(course.after(turns), lines.opponent());
        String standing = own > theirs ? " leads " : own < theirs ? " trails " : " is level, ";
        return lines.name(lines.mover()) + standing + own + " to " + theirs;
    }
}
