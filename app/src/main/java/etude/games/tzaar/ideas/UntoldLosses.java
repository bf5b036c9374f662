package etude.games.tzaar.ideas;

import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.MeasuredLine;
import etude.idea.Sentence;
import java.util.Optional;

/** Adds to a finding what the replies take, so that it neither passes over the damage of the worse turn nor hides the price of the better. */
final class UntoldLosses {
    /** The weight of a stack, or of one of a type's last few. */
    private static final double NOTABLE = 3;

    private UntoldLosses() {}

    static Finding addedTo(Finding finding, Comparison comparison) {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        if (worse.isIdle()) {
            return finding;
        }
        Evidence evidence = finding.evidence();
        Sentence told = evidence.played().sentence().then(evidence.rival().sentence());
        Sentence damage = onlyIn(worse, better)
                .filter(loss -> !told.parts().contains(loss.moves()))
                .map(loss -> Sentence.message("tzaar.capture.damage", loss.moves(), TzaarWords.aStack(loss.target())))
                .orElse(Sentence.NONE);
        Sentence price = onlyIn(better, worse)
                .map(loss -> Sentence.message("tzaar.capture.price", loss.moves(), TzaarWords.aStack(loss.target())))
                .orElse(Sentence.NONE);
        return new Finding(
                finding.weight(),
                finding.ofWorse(),
                finding.ofBetter(),
                followedBy(evidence, comparison, damage, price));
    }

    /** With more to say of each line. */
    static Evidence followedBy(Evidence evidence, Comparison comparison, Sentence ofWorse, Sentence ofBetter) {
        boolean worsePlayed = comparison.worse().isPlayed();
        return new Evidence(
                evidence.measure(),
                evidence.side(),
                followedBy(evidence.played(), worsePlayed ? ofWorse : ofBetter),
                followedBy(evidence.rival(), worsePlayed ? ofBetter : ofWorse),
                evidence.forecast());
    }

    private static MeasuredLine followedBy(MeasuredLine half, Sentence more) {
        return new MeasuredLine(half.line(), half.value(), half.sentence().then(more));
    }

    private static Optional<Capture> onlyIn(ComparedLine line, ComparedLine other) {
        return Capture.weightiestIn(line.stretch(2, 2))
                .filter(loss -> loss.weight() >= NOTABLE
                        && !StackPaths.isTaken(
                                other.stretch(1, 2),
                                StackPaths.origin(line.turn(1), loss.slide().to())));
    }
}
