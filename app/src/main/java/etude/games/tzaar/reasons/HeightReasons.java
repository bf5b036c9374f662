package etude.games.tzaar.reasons;

import static etude.games.tzaar.reasons.SideStacks.MATERIAL;
import static etude.games.tzaar.reasons.SideStacks.TALLEST;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reasons about tall stacks: who builds one that cannot be taken, and who loses one. */
record HeightReasons(Comparison lines) {
    static final Object TOPIC = TALLEST;

    /** What it is worth that one's tallest stack is so much taller than the enemy's. The first level counts most. */
    private static final double[] OVERTOPPING = {0, 4, 5.2, 6.2, 7};

    private static final double PIECE = 1.5;

    void offerTo(TzaarSelector shortlist) {
        for (Side side : List.of(lines.mover(), lines.opponent())) {
            for (int turns : Comparison.HORIZONS) {
                // A threat is something that the opponent does.
                if (!lines.worse().isIdle() || turns % 2 == 0) {
                    offerTallest(shortlist, side, turns);
                    offerMaterial(shortlist, side, turns);
                }
            }
        }
    }

    private void offerTallest(TzaarSelector shortlist, Side side, int turns) {
        if (lines.lasting(later -> lines.gain(TALLEST, side, later), turns) <= 0) {
            return;
        }
        double lead =
                lines.lasting(later -> overtopping(lines.better(), later) - overtopping(lines.worse(), later), turns);
        Optional<ExplainedSlide> felled = felled(side, turns);
        boolean builds = TALLEST.of(lines.worse().after(turns), side)
                > TALLEST.of(lines.worse().after(0), side);
        boolean noThreat = lines.worse().isIdle() && (side == lines.mover() ? felled.isEmpty() : !builds);
        if (noThreat || (felled.isPresent() && felled.get().turn() < turns)) {
            return;
        }
        // The loss of the tallest stack is also the loss of its pieces.
        double weight = felled.map(slide -> lead + PIECE * (slide.target().height() - 1))
                .orElse(lead);
        shortlist.offer(
                felled.map(HeightReasons::topicOf).orElse(TOPIC),
                lead > 0 ? weight * TzaarReasons.fading(turns) : 0,
                () -> lines.evidence(TALLEST, side, turns, course -> tallest(course, side, turns)));
    }

    private void offerMaterial(TzaarSelector shortlist, Side side, int turns) {
        if (lines.worse().isIdle() && side != lines.mover()) {
            return;
        }
        prize(side, turns)
                .ifPresent(prize -> shortlist.offer(
                        topicOf(prize),
                        spoils(side, PieceType.of(prize.target()), turns) * TzaarReasons.fading(turns),
                        () -> lines.evidence(MATERIAL, side, turns, course -> toll(course, side, turns, prize))));
    }

    /** The weight of the pieces that a side loses for good under a top of that type. */
    double spoils(Side side, PieceType kind, int turns) {
        double won = Math.min(
                lines.gain(MATERIAL, side, turns), lines.lasting(later -> lines.netGain(MATERIAL, later), turns));
        return prize(side, turns)
                .filter(prize -> won > 0 && PieceType.of(prize.target()) == kind)
                .map(prize -> PIECE * Math.min(won, prize.target().height() - 1))
                .orElse(0.0);
    }

    /** The same as that of the stack's type, so that one capture is not told twice. */
    private static Object topicOf(ExplainedSlide capture) {
        return List.of(Objects.requireNonNull(capture.target().side()), PieceType.of(capture.target()));
    }

    private double overtopping(ComparedLine course, int turns) {
        int lead = TALLEST.of(course.after(turns), lines.mover()) - TALLEST.of(course.after(turns), lines.opponent());
        return Math.signum((double) lead) * OVERTOPPING[Math.min(Math.abs(lead), OVERTOPPING.length - 1)];
    }

    /** The capture of the tallest stack that the side loses in its worse line, unless all are single pieces. */
    private Optional<ExplainedSlide> prize(Side side, int turns) {
        return ExplainedSlide.in(lines.worseFor(side), turns).stream()
                .filter(slide -> slide.takesFrom(side) && slide.target().height() > 1)
                .max(Comparator.comparingInt(slide -> slide.target().height()));
    }

    private Optional<ExplainedSlide> felled(Side side, int turns) {
        return prize(side, turns)
                .filter(slide -> slide.target().height()
                        > TALLEST.of(lines.worseFor(side).after(turns), side));
    }

    private Sentence tallest(ComparedLine course, Side side, int turns) {
        int height = TALLEST.of(course.after(turns), side);
        int rival = TALLEST.of(course.after(turns), side.opponent());
        String other = lines.name(side.opponent());
        Phrase stack = Phrase.of(
                String.valueOf(height),
                new SideStacks(course.after(turns), side).cellsWhere(one -> one.height() == height));
        boolean lower = course.equals(lines.worseFor(side));
        Optional<ExplainedSlide> built = ExplainedSlide.in(course, turns).stream()
                .filter(slide ->
                        !lower && !slide.isCapture() && slide.moved().side() == side && slide.height() == height)
                .findFirst();
        if (built.isPresent()) {
            String standing = height > rival
                    ? " that nothing of " + other + "'s can take"
                    : height == rival ? ", as tall as " + other + "'s tallest" : "";
            boolean escapes = side == lines.mover()
                    && built.get().turn() == 1
                    && felled(side, turns)
                            .flatMap(blow -> ExplainedSlide.follow(blow.to(), course))
                            .equals(Optional.of(built.get().to()));
            return Sentence.of(
                    "{} {} a stack of {} on {}{}",
                    course.name(),
                    escapes ? "gets away, and builds" : built.get().verb(lines, "build"),
                    height,
                    built.get().point(),
                    standing);
        }
        Optional<ExplainedSlide> felled = felled(side, turns);
        if (felled.isPresent() && lower) {
            return Sentence.of(
                    "{} {} {}, and {}'s tallest is then {}",
                    course.name(),
                    felled.get().verb(lines, "take"),
                    felled.get().victim(),
                    lines.name(side),
                    stack);
        }
        if (felled.isPresent()) {
            return side == lines.mover()
                    ? Sentence.of("{} keeps a stack of {}", course.name(), stack)
                    : Sentence.of("{} leaves {}'s stack of {} standing", course.name(), lines.name(side), stack);
        }
        boolean buildsNothing = turns == 1
                && side == lines.mover()
                && ExplainedSlide.in(course, 1).stream().allMatch(ExplainedSlide::isCapture);
        return Sentence.of(
                (buildsNothing ? "{} builds nothing: " : "with {}, ") + "{}'s tallest stack {} {}, {}",
                course.name(),
                lines.name(side),
                height == TALLEST.of(course.after(0), side) ? "stays at" : "is",
                stack,
                rival == height
                        ? "level with " + other + "'s"
                        : rival > TALLEST.of(course.after(0), side.opponent())
                                ? "while " + other + "'s grows to " + rival
                                : "against " + other + "'s " + rival);
    }

    private Sentence toll(ComparedLine course, Side side, int turns, ExplainedSlide prize) {
        int lost = MATERIAL.of(course.after(0), side) - MATERIAL.of(course.after(turns), side);
        String pieces = Sentence.counted(lost, "piece");
        if (!course.equals(lines.worseFor(side))) {
            return Sentence.of(
                    "with {}, {} loses {}{}", course.name(), lines.name(side), lost == 0 ? "" : "only ", pieces);
        }
        String inAll =
                lost == prize.target().height() ? "" : ", and costs " + lines.name(side) + " " + pieces + " in all";
        return Sentence.of("{} {} {}{}", course.name(), prize.verb(lines, "take"), prize.victim(), inAll);
    }
}
