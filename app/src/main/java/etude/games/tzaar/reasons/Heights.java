package etude.games.tzaar.reasons;

import static etude.games.tzaar.reasons.Army.MATERIAL;
import static etude.games.tzaar.reasons.Army.TALLEST;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Course;
import etude.analysis.explain.Phrase;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.explain.Shortlist;
import etude.game.Side;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;

/** Reasons about tall stacks: who builds one that cannot be taken, and who loses one. */
record Heights(Comparison lines) {
    private static final double LEVEL = 3;
    private static final double PIECE = 1.5;

    void offerTo(Shortlist shortlist) {
        for (Side side : Side.values()) {
            for (int turns = 1; turns <= Comparison.MOST_TURNS; turns++) {
                int counted = turns;
                double fading = Math.pow(Scarcity.FADING, turns - 1);
                if (lines.gain(TALLEST, side, turns) > 0 && (!lines.worse().isIdle() || turns % 2 == 0)) {
                    double lead = lines.lasting(later -> lines.netGain(TALLEST, later), turns);
                    double own = lines.lasting(later -> lines.gain(TALLEST, side, later), turns);
                    shortlist.offer(this, LEVEL * Math.min(lead, own) * fading, () -> tallest(side, counted));
                }
                if (lines.gain(MATERIAL, side, turns) > 1
                        && prize(poorer(side), side, turns).isPresent()
                        && (!lines.worse().isIdle() || side == lines.mover())) {
                    double won = Math.min(
                            lines.gain(MATERIAL, side, turns),
                            lines.lasting(later -> lines.netGain(MATERIAL, later), turns));
                    shortlist.offer(this, PIECE * won * fading, () -> material(side, counted));
                }
            }
        }
    }

    /** The line in which a side has less. */
    private Course poorer(Side side) {
        return side == lines.mover() ? lines.worse() : lines.better();
    }

    /** The tallest stack that the side loses, if it loses any but single pieces. */
    private static Optional<Slide> prize(Course course, Side side, int turns) {
        return Slide.in(course, turns).stream()
                .filter(slide -> slide.takesFrom(side) && slide.target().height() > 1)
                .max(Comparator.comparingInt(slide -> slide.target().height()));
    }

    private Reason tallest(Side side, int turns) {
        return lines.reason(
                TALLEST, side, turns, tallest(lines.worse(), side, turns), tallest(lines.better(), side, turns));
    }

    private Sentence tallest(Course course, Side side, int turns) {
        int height = TALLEST.of(course.after(turns), side);
        int rival = TALLEST.of(course.after(turns), side.opponent());
        String other = lines.name(side.opponent());
        Phrase stack = Phrase.of(
                String.valueOf(height), new Army(course.after(turns), side).cellsWhere(one -> one.height() == height));
        Optional<Slide> built = Slide.in(course, turns).stream()
                .filter(slide -> !slide.isCapture() && slide.moved().side() == side && slide.height() == height)
                .findFirst();
        if (!course.equals(poorer(side)) && built.isPresent()) {
            return Sentence.of(
                    "{} {} a stack of {} on {}{}",
                    course.name(),
                    verb(built.get(), "build"),
                    height,
                    built.get().point(),
                    height > rival
                            ? " that nothing of " + other + "'s can take"
                            : height == rival ? ", as tall as " + other + "'s tallest" : "");
        }
        Optional<Slide> felled =
                prize(course, side, turns).filter(slide -> slide.target().height() > height);
        if (course.equals(poorer(side)) && felled.isPresent()) {
            return Sentence.of(
                    "{}, and {}'s tallest is then {}", capture(course, felled.get()), lines.name(side), stack);
        }
        return Sentence.of(
                "after {}, {}'s tallest stack is {}, against {}'s {}",
                course.name(),
                lines.name(side),
                stack,
                other,
                rival);
    }

    private Reason material(Side side, int turns) {
        Function<Course, Sentence> tell = course -> {
            int lost = MATERIAL.of(course.after(0), side) - MATERIAL.of(course.after(turns), side);
            String toll = lines.name(side) + " loses " + Sentence.counted(lost, "piece");
            return course.equals(poorer(side))
                    ? Sentence.of(
                            "{}: {} in all",
                            capture(course, prize(course, side, turns).orElseThrow()),
                            toll)
                    : Sentence.of("with {}, {}", course.name(), toll);
        };
        return lines.reason(MATERIAL, side, turns, tell.apply(lines.worse()), tell.apply(lines.better()));
    }

    private Sentence capture(Course course, Slide slide) {
        return Sentence.of(
                "{} {} the stack of {} on {}",
                course.name(),
                verb(slide, "take"),
                slide.target().height(),
                slide.point());
    }

    /** Joins the first turn to a deed that may be a later one, or the opponent's. */
    private String verb(Slide slide, String deed) {
        if (slide.turn() % 2 == 0) {
            return "lets " + lines.name(lines.opponent()) + " " + deed;
        }
        return slide.turn() == 1 ? deed + "s" : "goes on to " + deed;
    }
}
