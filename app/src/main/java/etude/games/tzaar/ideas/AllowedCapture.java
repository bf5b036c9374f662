package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The weightiest capture in the reply to the worse turn, which the better turn would have avoided.
 *
 * @param origin where the target's top stands on the board on show
 */
record AllowedCapture(Comparison comparison, Capture capture, Cell origin, Measure measure) {
    /** What is left of the weight if the target could be taken after the better turn too. */
    private static final double STILL_IN_REACH = 0.35;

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

    /** Whether the target stands where it stood, and only the worse turn opened the line to it. */
    boolean wasUncovered() {
        return !wasPutThere()
                && !capture.directAttackers().isEmpty()
                && own().attackersOf(origin).isEmpty();
    }

    Sentence attacker() {
        return TzaarWords.stackOn(comparison.position(), capture.attacker());
    }

    /** With a lead about the worse turn. The better turn's lead tells of the danger on the board. */
    Finding finding(Sentence ofWorse) {
        if (!own().attackersOf(origin).isEmpty()) {
            return finding(ofWorse, TzaarWords.attacked(own(), origin));
        }
        return finding(
                ofWorse,
                own().isInReach(origin)
                        ? Sentence.message("tzaar.allowed.inReach", TzaarWords.stackOn(comparison.position(), origin))
                        : Sentence.message("tzaar.allowed.watch", attacker()));
    }

    Finding finding(Sentence ofWorse, Sentence ofBetter) {
        return new Finding(
                weight(), ofWorse, ofBetter, comparison.evidence(measure, comparison.mover(), 2, loss(), rescue()));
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
        double weight = Math.max(lost / 2, lost - WON_BACK * Math.max(0, wonBack));
        return weight * (wasPutThere() || defence().isMade() ? 1 : STILL_IN_REACH);
    }

    /** The played turn's lead has just named the target. */
    private Sentence loss() {
        ComparedLine worse = comparison.worse();
        String enemy = own().enemy().name();
        String left = capture.amount(measure, worse.after(2));
        if (worse.isIdle()) {
            return Sentence.message("tzaar.allowed.threatened", enemy, capture.moves(), own().name(), left);
        }
        if (!worse.isPlayed()) {
            return Sentence.message(
                    "tzaar.allowed.lost",
                    worse.name(),
                    TzaarWords.aStack(capture.target()),
                    capture.moves(),
                    own().name(),
                    left);
        }
        return wasPutThere() || capture.route() != Capture.Route.DIRECT || wasUncovered()
                ? Sentence.message("tzaar.allowed.taken", enemy, capture.moves(), own().name(), left)
                : Sentence.message("tzaar.allowed.left", enemy, capture.moves(), own().name(), left);
    }

    private Sentence rescue() {
        ComparedLine better = comparison.better();
        String kept = capture.amount(measure, better.after(2));
        return defence()
                .sentence()
                .map(told -> told.then(Sentence.message("tzaar.allowed.kept", own().name(), kept)))
                .orElseGet(() -> Sentence.message("tzaar.allowed.avoided", better.name(), own().name(), kept));
    }

    private Defence defence() {
        return new Defence(comparison.better(), origin);
    }

    private Stacks own() {
        return Stacks.of(comparison.position(), comparison.mover());
    }
}
