package etude.games.tzaar.reasons;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Course;
import etude.analysis.explain.Phrase;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.explain.Shortlist;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Kind;
import java.util.ArrayList;
import java.util.List;

/** Reasons about a type that runs short. The fewer are left, the more each counts. */
record Scarcity(Comparison lines) {
    /** How near to losing a side is with so many of a type. Nobody counts beyond the last. */
    private static final double[] DANGER = {24, 14, 8, 4.5, 2.5, 1.2, 0.5, 0};

    /** A fact weighs this much less for each turn that it lies ahead. */
    static final double FADING = 0.8;

    void offerTo(Shortlist shortlist) {
        for (Side side : Side.values()) {
            for (Kind kind : Kind.ALL) {
                for (int turns = 1; turns <= Comparison.MOST_TURNS; turns++) {
                    int counted = turns;
                    boolean possible = side == lines.mover() || !lines.worse().isIdle();
                    if (possible && lines.gain(Army.tops(kind), side, turns) > 0) {
                        double weight = lines.lasting(later -> dangerSaved(side, kind, later), turns);
                        shortlist.offer(
                                List.of(side, kind),
                                weight * Math.pow(FADING, turns - 1),
                                () -> reason(side, kind, counted));
                    }
                }
            }
        }
    }

    private double dangerSaved(Side side, Kind kind, int turns) {
        double more = danger(lines.worse().after(turns), side, kind)
                - danger(lines.better().after(turns), side, kind);
        return side == lines.mover() ? more : -more;
    }

    private static double danger(Position position, Side side, Kind kind) {
        return DANGER[Math.min(DANGER.length - 1, Army.tops(kind).of(position, side))];
    }

    private Reason reason(Side side, Kind kind, int turns) {
        return side == lines.mover()
                ? lines.reason(
                        Army.tops(kind), side, turns, loss(lines.worse(), side, kind, turns), rescue(kind, turns))
                : lines.reason(
                        Army.tops(kind), side, turns, mercy(kind, turns), loss(lines.better(), side, kind, turns));
    }

    /** "this lets Black take D4 and F5, and White is down to one Tzarra" */
    private Sentence loss(Course course, Side side, Kind kind, int turns) {
        List<Slide> losses = losses(course, side, kind, turns);
        List<Phrase> taken = losses.stream()
                .filter(Slide::isCapture)
                .map(Slide::point)
                .distinct()
                .toList();
        List<Phrase> covered = losses.stream()
                .filter(slide -> !slide.isCapture())
                .map(Slide::point)
                .toList();
        List<Sentence> deeds = new ArrayList<>();
        if (side == lines.mover() && !covered.isEmpty()) {
            deeds.add(Sentence.of(turns < 3 ? "covers {}" : "leads to covering {}", Sentence.listing(covered)));
        }
        if (!taken.isEmpty()) {
            String verb = side == lines.mover()
                    ? "lets " + lines.name(lines.opponent()) + " take"
                    : turns < 3 ? "takes" : "goes on to take";
            deeds.add(Sentence.of("{} {}", verb, Sentence.listing(taken)));
        }
        Sentence result = Sentence.of("{} is down to {}", lines.name(side), left(course, side, kind, turns));
        return deeds.isEmpty()
                ? Sentence.of("after {} and {}, {}", course.name(), Phrase.of(course.stretch(2, turns)), result)
                : Sentence.of("{} {}, and {}", course.name(), Sentence.listing(deeds), result);
    }

    /** What the better turn does about the captures that follow the worse one. */
    private Sentence rescue(Kind kind, int turns) {
        Course better = lines.better();
        List<Slide> blows = losses(lines.worse(), lines.mover(), kind, turns);
        blows.removeIf(blow -> !blow.isCapture());
        Phrase kept = left(better, lines.mover(), kind, turns);
        List<Cell> survivors = new Army(better.after(turns), lines.mover()).cellsOf(kind);
        for (Slide deed : Slide.in(better, 1)) {
            for (Slide blow : blows) {
                if (deed.isCapture() && deed.to().equals(blow.from())) {
                    return Sentence.of("{} takes the attacker on {} and keeps {}", better.name(), deed.point(), kept);
                }
                if (deed.from().equals(blow.to()) && Kind.of(deed.moved()) == kind && survivors.contains(deed.to())) {
                    return Sentence.of(
                            "{} {} {} out of danger and keeps {}",
                            better.name(),
                            deed.isCapture() ? "moves" : "stacks",
                            blow.point(),
                            kept);
                }
            }
        }
        return Sentence.of("{} keeps {}", better.name(), kept);
    }

    private Sentence mercy(Kind kind, int turns) {
        Course worse = lines.worse();
        return Sentence.of(
                "{} lets {} keep {}",
                worse.name(),
                lines.name(lines.opponent()),
                left(worse, lines.opponent(), kind, turns));
    }

    /** A stack that is put on its own type leaves one fewer as well. */
    private static List<Slide> losses(Course course, Side side, Kind kind, int turns) {
        List<Slide> slides = Slide.in(course, turns);
        slides.removeIf(slide -> slide.target().side() != side || Kind.of(slide.target()) != kind);
        return slides;
    }

    private static Phrase left(Course course, Side side, Kind kind, int turns) {
        List<Cell> cells = new Army(course.after(turns), side).cellsOf(kind);
        return Phrase.of(Sentence.counted(cells.size(), kind.title()), cells);
    }
}
