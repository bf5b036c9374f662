package etude.games.tzaar.reasons;

import static etude.games.tzaar.reasons.SideStacks.CAPTURES;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** Reasons about running out of captures, which every turn must begin with. */
record MobilityReasons(Comparison lines) {
    /** Over one more than the captures that a side has, this is how near to losing it is. */
    private static final double DANGER = 40;

    /** With more than this nobody counts them, unless the other line has twice as many. */
    private static final int FEW = 5;

    void offerTo(TzaarSelector shortlist) {
        for (int turns : Comparison.HORIZONS) {
            Side next = turns % 2 == 0 ? lines.mover() : lines.opponent();
            if (lines.bothHave(turns + 1)
                    && lines.gain(CAPTURES, next, turns) > 1
                    && isShort(next, turns)
                    && (!lines.worse().isIdle() || next == lines.mover())) {
                double weight = lines.lasting(later -> dangerSaved(next, later), turns);
                shortlist.offer(
                        CAPTURES,
                        weight * TzaarReasons.fading(turns),
                        () -> lines.evidence(CAPTURES, next, turns, course -> choice(course, next, turns)));
            }
        }
    }

    private boolean isShort(Side side, int turns) {
        int left = CAPTURES.of(lines.worseFor(side).after(turns), side);
        return left <= FEW || (left <= 2 * FEW && lines.gain(CAPTURES, side, turns) >= left);
    }

    /** Nothing once a line has ended the game, which may be for another cause. */
    private double dangerSaved(Side side, int turns) {
        ToDoubleFunction<Side> danger =
                sufferer -> DANGER / (1 + CAPTURES.of(lines.worseFor(sufferer).after(turns), side));
        boolean over = lines.worse().after(turns).isOver()
                || lines.better().after(turns).isOver();
        return over ? 0 : danger.applyAsDouble(side) - danger.applyAsDouble(side.opponent());
    }

    private Sentence choice(ComparedLine course, Side side, int turns) {
        List<Move> captures = new SideStacks(course.after(turns), side).captures();
        List<Cell> targets =
                captures.stream().map(Move::to).filter(Objects::nonNull).toList();
        Phrase count = Phrase.of(Sentence.counted(captures.size(), "capture"), targets);
        String when = List.of("", " after the reply", " for its second reply", " after two replies")
                .get(turns - 1);
        return course.equals(lines.worseFor(side))
                ? Sentence.of(
                        "{} leaves {} only {}{}, and every turn must begin with one",
                        course.name(),
                        lines.name(side),
                        count,
                        when)
                : Sentence.of("{} leaves {} {}{}", course.name(), lines.name(side), count, when);
    }
}
