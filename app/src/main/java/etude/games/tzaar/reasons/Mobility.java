package etude.games.tzaar.reasons;

import static etude.games.tzaar.reasons.Army.CAPTURES;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Course;
import etude.analysis.explain.Phrase;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.explain.Shortlist;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Side;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Reasons about running out of captures, which every turn must begin with. */
record Mobility(Comparison lines) {
    /** Over one more than the captures that a side has, this is how near to losing it is. */
    private static final double DANGER = 40;

    void offerTo(Shortlist shortlist) {
        for (int turns = 1; turns <= Comparison.MOST_TURNS; turns++) {
            int counted = turns;
            Side next = turns % 2 == 0 ? lines.mover() : lines.opponent();
            boolean goesOn = !lines.worse().after(turns).isOver()
                    && !lines.better().after(turns).isOver();
            if (goesOn
                    && lines.gain(CAPTURES, next, turns) > 1
                    && (!lines.worse().isIdle() || next == lines.mover())) {
                double weight = lines.lasting(later -> dangerSaved(next, later), turns);
                shortlist.offer(this, weight * Math.pow(Scarcity.FADING, turns - 1), () -> reason(next, counted));
            }
        }
    }

    private double dangerSaved(Side side, int turns) {
        ToDoubleFunction<Course> danger = course -> DANGER / (1 + CAPTURES.of(course.after(turns), side));
        double more = danger.applyAsDouble(lines.worse()) - danger.applyAsDouble(lines.better());
        return side == lines.mover() ? more : -more;
    }

    private Reason reason(Side side, int turns) {
        Function<Course, Sentence> tell = course -> {
            List<Move> captures = new Army(course.after(turns), side).captures();
            List<Cell> targets =
                    captures.stream().map(Move::to).filter(Objects::nonNull).toList();
            boolean fewer = course.equals(lines.worse()) == (side == lines.mover());
            return Sentence.of(
                    "{} {}, {} has {}{} to choose from",
                    List.of("after", "after the reply to", "two turns after", "three turns after")
                            .get(turns - 1),
                    course.name(),
                    lines.name(side),
                    fewer ? "only " : "",
                    Phrase.of(Sentence.counted(captures.size(), "capture"), targets));
        };
        return lines.reason(CAPTURES, side, turns, tell.apply(lines.worse()), tell.apply(lines.better()));
    }
}
