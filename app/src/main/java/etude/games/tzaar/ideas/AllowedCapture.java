package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The weightiest capture in the reply to the worse turn, which the better turn would have avoided.
 *
 * @param origin where the target's top stands on the board on show
 */
record AllowedCapture(Comparison comparison, Capture capture, Cell origin, Measure measure) {
    /** What a turn loses is told before what it misses. */
    static final double OWN_LOSS = 1.5;

    private static final double WON_BACK = 0.6;

    static Optional<AllowedCapture> in(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        if (!worse.hasTurn(2)) {
            return Optional.empty();
        }
        return Capture.weightiestIn(worse.turn(2)).flatMap(capture -> {
            Cell origin = StackPaths.origin(worse.turn(1), capture.slide().to());
            return capture.shownBy(comparison, 2)
                    .filter(measure -> !StackPaths.isTaken(comparison.better().stretch(1, 2), origin))
                    .map(measure -> new AllowedCapture(comparison, capture, origin, measure));
        });
    }

    Cell point() {
        return capture.slide().to();
    }

    /** Whether the worse turn itself moved or built the target. */
    boolean wasPutThere() {
        return !origin.equals(point());
    }

    /** The action of the worse turn that opened the line to a target which was not attacked where it stood. */
    Optional<Slide> opener() {
        boolean wasSafe = capture.route() != Capture.Route.OPENED_LINE
                && own().attackersOf(origin).isEmpty();
        return Slide.allIn(comparison.worse().turn(1)).stream()
                .filter(slide -> wasSafe && !wasPutThere() && slide.clears(lineStart(), point()))
                .findFirst();
    }

    /** The point from which the target is reached. */
    Cell lineStart() {
        List<Cell> direct = capture.directAttackers();
        return direct.isEmpty() || direct.contains(capture.slide().from())
                ? capture.slide().from()
                : direct.get(0);
    }

    Sentence attacker() {
        return TzaarWords.stackOn(comparison.position(), capture.attacker());
    }

    /** With a lead about the worse turn. The better turn's lead tells of the danger on the board. */
    Finding finding(Sentence ofWorse) {
        Optional<Sentence> defence = new Defence(comparison, origin).sentence();
        return new Finding(
                defence.isPresent() || comparison.worse().isIdle()
                        ? weight()
                        : TzaarIdea.unexplained(comparison, weight()),
                ofWorse,
                danger(),
                comparison.evidence(
                        measure,
                        comparison.mover(),
                        2,
                        loss(),
                        defence.orElseGet(() -> Defence.lacking(comparison.better()))));
    }

    private Sentence danger() {
        Sentence target = TzaarWords.stackOn(comparison.position(), origin);
        if (wasPutThere()) {
            return Sentence.message(
                    "tzaar.allowed.badPoint",
                    TzaarWords.aStack(capture.target()),
                    TzaarWords.point(point()),
                    attacker());
        }
        if (!own().attackersOf(origin).isEmpty()) {
            return TzaarWords.attacked(own(), origin);
        }
        return own().isInReach(origin)
                ? Sentence.message("tzaar.allowed.inReach", target)
                : Sentence.message("tzaar.allowed.shielded", target, TzaarWords.point(capture.attacker()));
    }

    private double weight() {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        if (worse.isIdle()) {
            return capture.weight();
        }
        double lost = Math.min(capture.weight(), Capture.weightIn(worse, 2) - Capture.weightIn(better, 2));
        double wonBack = IntStream.of(1, 3)
                .mapToDouble(turn -> Capture.heightWeightIn(worse, turn) - Capture.heightWeightIn(better, turn))
                .sum();
        return OWN_LOSS * Math.max(lost / 2, lost - WON_BACK * Math.max(0, wonBack));
    }

    /** The played turn's lead has just named the target. */
    private Sentence loss() {
        ComparedLine worse = comparison.worse();
        String enemy = own().enemy().name();
        if (worse.isIdle()) {
            return Sentence.message("tzaar.allowed.threatened", enemy, capture.moves());
        }
        Sentence loss;
        if (!worse.isPlayed()) {
            loss = Sentence.message(
                    "tzaar.allowed.lost", worse.name(), TzaarWords.aStack(capture.target()), capture.moves());
        } else if (wasPutThere() || capture.route() != Capture.Route.DIRECT || opener().isPresent()) {
            loss = Sentence.message("tzaar.allowed.taken", enemy, capture.moves());
        } else {
            loss = Sentence.message("tzaar.allowed.left", enemy, capture.moves());
        }
        return loss.then(capture.aftermath());
    }

    private Stacks own() {
        return Stacks.of(comparison.position(), comparison.mover());
    }
}
