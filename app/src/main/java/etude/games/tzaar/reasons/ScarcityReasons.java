package etude.games.tzaar.reasons;

import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reasons about a type that runs short. The fewer are left, and the easier they are to take, the more each counts. */
record ScarcityReasons(Comparison lines) {
    /** How near to losing a side is with so many of a type. Nobody counts beyond the last. */
    private static final double[] DANGER = {24, 14, 8, 4.5, 2.5, 1.2, 0.5, 0};

    /** What is left of the danger when one of them tops a stack that is as tall as any of the enemy's. */
    private static final double SHELTERED = 0.4;

    /** How much more the type counts that runs out at the end of a proven line. */
    private static final double FATAL = 2.5;

    /** The capture of the last of a type, if it comes soon and in one line only. */
    Optional<Evidence> extinction() {
        for (int turns : Comparison.HORIZONS) {
            for (Side side : Side.values()) {
                for (PieceType kind : PieceType.ALL) {
                    boolean gone = SideStacks.tops(kind).of(lines.worseFor(side).after(turns), side) == 0;
                    if (gone && lines.gain(Measure.LOST, side, turns) > 0) {
                        return Optional.of(count(side, kind, turns));
                    }
                }
            }
        }
        return Optional.empty();
    }

    void offerTo(TzaarSelector shortlist) {
        for (Side side : lines.worse().isIdle() ? List.of(lines.mover()) : List.of(lines.mover(), lines.opponent())) {
            for (PieceType kind : PieceType.ALL) {
                boolean fatal = lines.worseFor(side)
                        .provenEnd()
                        .filter(end -> SideStacks.tops(kind).of(end, side) == 0)
                        .isPresent();
                for (int turns : Comparison.HORIZONS) {
                    if (lines.gain(SideStacks.tops(kind), side, turns) > 0 && isForced(side, kind, turns)) {
                        double weight =
                                lines.lasting(later -> dangerSaved(side, kind, later), turns) * (fatal ? FATAL : 1)
                                        + new HeightReasons(lines).spoils(side, kind, turns);
                        shortlist.offer(
                                List.of(side, kind),
                                weight * TzaarReasons.fading(turns),
                                () -> count(side, kind, turns));
                    }
                }
            }
        }
        PieceType.ALL.forEach(kind -> offerShelter(shortlist, kind));
    }

    /** Whether captures or the first turn make the difference, and just then. What a side covers later is its choice. */
    private boolean isForced(Side side, PieceType kind, int turns) {
        Function<ComparedLine, List<ExplainedSlide>> forced = course -> losses(course, side, kind, turns).stream()
                .filter(slide -> slide.isCapture() || slide.turn() == 1)
                .toList();
        List<ExplainedSlide> suffered = forced.apply(lines.worseFor(side));
        return suffered.size() > forced.apply(lines.worseFor(side.opponent())).size()
                && suffered.get(suffered.size() - 1).turn() == turns;
    }

    private double dangerSaved(Side side, PieceType kind, int turns) {
        Position poor = lines.worseFor(side).after(turns);
        Position rich = lines.worseFor(side.opponent()).after(turns);
        boolean sheltered =
                SideStacks.tallestOf(kind).of(poor, side) >= Math.max(2, SideStacks.TALLEST.of(poor, side.opponent()));
        return (danger(poor, side, kind) - danger(rich, side, kind)) * (sheltered ? SHELTERED : 1);
    }

    private static double danger(Position position, Side side, PieceType kind) {
        return DANGER[Math.min(DANGER.length - 1, SideStacks.tops(kind).of(position, side))];
    }

    private Evidence count(Side side, PieceType kind, int turns) {
        return lines.evidence(SideStacks.tops(kind), side, turns, course -> {
            if (course.equals(lines.worseFor(side))) {
                return loss(course, side, kind, turns);
            }
            return side == lines.mover() ? rescue(kind, turns) : reprieve(kind, turns);
        });
    }

    /** "this spares White's scarcest type: White keeps two Tzaars": it does not say where they could be taken. */
    private Sentence reprieve(PieceType kind, int turns) {
        ComparedLine worse = lines.worse();
        Side enemy = lines.opponent();
        SideStacks army = new SideStacks(worse.after(0), enemy);
        boolean scarcest = PieceType.ALL.stream()
                .allMatch(other ->
                        army.cellsOf(other).size() >= army.cellsOf(kind).size());
        boolean spared = losses(worse, enemy, kind, turns).stream().noneMatch(ExplainedSlide::isCapture);
        Phrase left = left(worse, enemy, kind, turns);
        if (!scarcest) {
            return Sentence.of(
                    spared ? "{} leaves {}'s {} in peace" : "{} lets {} keep {}",
                    worse.name(),
                    lines.name(enemy),
                    left);
        }
        return Sentence.of(
                "{} {} {}'s scarcest type: {} keeps {}",
                worse.name(),
                spared ? "spares" : "lets up on",
                lines.name(enemy),
                lines.name(enemy),
                left);
    }

    /** "this lets Black take D4 and F5, and White is down to one Tzarra" */
    private Sentence loss(ComparedLine course, Side side, PieceType kind, int turns) {
        List<ExplainedSlide> losses = losses(course, side, kind, turns);
        List<ExplainedSlide> captures =
                losses.stream().filter(ExplainedSlide::isCapture).toList();
        List<Sentence> deeds = new ArrayList<>();
        losses.stream()
                .filter(slide -> !slide.isCapture() && slide.turn() == 1)
                .filter(slide ->
                        captures.stream().noneMatch(capture -> capture.to().equals(slide.to())))
                .forEach(slide -> deeds.add(Sentence.of("covers the {} on {}", kind.title(), slide.point())));
        if (!captures.isEmpty()) {
            ExplainedSlide first = captures.get(0);
            Map<Boolean, List<ExplainedSlide>> byTime =
                    captures.stream().collect(Collectors.partitioningBy(slide -> slide.turn() == first.turn()));
            Sentence now =
                    Sentence.of("{} {}", first.verb(lines, "take"), victims(byTime.getOrDefault(true, List.of())));
            List<ExplainedSlide> later = byTime.getOrDefault(false, List.of());
            deeds.add(later.isEmpty() ? now : Sentence.of("{}, and next turn {}", now, victims(later)));
        }
        String name = lines.name(side);
        boolean coversLater = losses.stream().anyMatch(slide -> !slide.isCapture() && slide.turn() > 1);
        Sentence result = SideStacks.tops(kind).of(course.after(turns), side) == 0
                ? Sentence.of("{} has no {}s left and loses", name, kind.title())
                : Sentence.of(
                        "{}{} is down to {}",
                        coversLater ? "with its own stacking, " : "",
                        name,
                        left(course, side, kind, turns));
        return deeds.isEmpty()
                ? Sentence.of("after {} and {}, {}", course.name(), Phrase.of(course.stretch(2, turns)), result)
                : Sentence.of("{} {}: {}", course.name(), Sentence.listing(deeds), result);
    }

    /** Single pieces come first, or "the stack of 3 on D4 and F5" would read as one stack. */
    private static Sentence victims(List<ExplainedSlide> captures) {
        return Sentence.listing(captures.stream()
                .sorted(Comparator.comparing(slide -> slide.target().height() > 1))
                .map(ExplainedSlide::victim)
                .toList());
    }

    /** What the better turn does about the captures that follow the worse one. */
    private Sentence rescue(PieceType kind, int turns) {
        ComparedLine better = lines.better();
        List<ExplainedSlide> blows = losses(lines.worse(), lines.mover(), kind, turns);
        blows.removeIf(blow -> !blow.isCapture());
        Phrase kept = left(better, lines.mover(), kind, turns);
        List<Cell> survivors = new SideStacks(better.after(turns), lines.mover()).cellsOf(kind);
        for (ExplainedSlide blow : blows) {
            Optional<Cell> refuge = ExplainedSlide.follow(blow.to(), better)
                    .filter(point -> !point.equals(blow.to()) && survivors.contains(point));
            for (ExplainedSlide deed : ExplainedSlide.in(better, 1)) {
                if (deed.isCapture() && deed.to().equals(blow.from())) {
                    return Sentence.of("{} takes the attacker on {} and keeps {}", better.name(), deed.point(), kept);
                }
                if (refuge.isPresent() && deed.to().equals(refuge.get())) {
                    return Sentence.of(
                            "{} {} {} out of danger and keeps {}",
                            better.name(),
                            deed.isCapture() ? "moves" : "stacks",
                            blow.point(),
                            kept);
                }
                if (!deed.isCapture()
                        && deed.to().equals(blow.to())
                        && deed.height() > blow.moved().height()
                        && survivors.contains(deed.to())) {
                    return Sentence.of(
                            "{} makes {} too tall for its attacker and keeps {}", better.name(), deed.point(), kept);
                }
            }
        }
        return Sentence.of("{} keeps {}", better.name(), kept);
    }

    /** The better turn puts one of a scarce type on a stack, where it stays. */
    private void offerShelter(TzaarSelector shortlist, PieceType kind) {
        Side mover = lines.mover();
        Measure height = SideStacks.tallestOf(kind);
        Optional<ExplainedSlide> built = ExplainedSlide.in(lines.better(), 1).stream()
                .filter(slide -> !slide.isCapture() && PieceType.of(slide.moved()) == kind)
                .filter(slide -> slide.height() == height.of(lines.better().after(1), mover))
                .findFirst();
        if (built.isEmpty() || lines.worse().isIdle() || lines.gain(height, mover, 1) <= 0) {
            return;
        }
        double safer = lines.lasting(
                later -> (1.0 / Math.max(1, height.of(lines.worse().after(later), mover)))
                        - (1.0 / Math.max(1, height.of(lines.better().after(later), mover))),
                1);
        int tallest = height.of(lines.worse().after(1), mover);
        List<Cell> tops = new SideStacks(lines.worse().after(1), mover).cellsOf(kind);
        Sentence bad = Sentence.of(
                "{} leaves {}'s {} {}",
                lines.worse().name(),
                lines.name(mover),
                Phrase.of(tops.size() == 1 ? "last " + kind.title() : kind.title() + "s", tops),
                tallest == 1 ? "unstacked, for any piece to take" : "no taller than " + tallest);
        Sentence good = Sentence.of(
                "{} shelters a {} on a stack of {} on {}",
                lines.better().name(),
                kind.title(),
                built.get().height(),
                built.get().point());
        shortlist.offer(
                HeightReasons.TOPIC,
                safer * danger(lines.worse().after(1), mover, kind),
                () -> lines.evidence(height, mover, 1, bad, good));
    }

    /** A stack that is put on its own type leaves one fewer as well. */
    private static List<ExplainedSlide> losses(ComparedLine course, Side side, PieceType kind, int turns) {
        List<ExplainedSlide> slides = ExplainedSlide.in(course, turns);
        slides.removeIf(slide -> slide.target().side() != side || PieceType.of(slide.target()) != kind);
        return slides;
    }

    private static Phrase left(ComparedLine course, Side side, PieceType kind, int turns) {
        List<Cell> cells = new SideStacks(course.after(turns), side).cellsOf(kind);
        return Phrase.of(Sentence.counted(cells.size(), kind.title()), cells);
    }
}
