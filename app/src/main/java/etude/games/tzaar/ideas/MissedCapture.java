package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;

/** The weightiest capture of the better turn, which the worse turn leaves undone. */
record MissedCapture(Comparison comparison, Capture capture, Measure measure) {
    /** What is left of the weight if the worse line makes the capture a turn later. */
    private static final double ONLY_PUT_OFF = 0.5;

    private static final double LOST_BACK = 0.6;

    static Optional<MissedCapture> in(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        return Capture.weightiestIn(comparison.better().turn(1))
                .filter(capture -> !worse.isIdle()
                        && !StackPaths.isTaken(worse.turn(1), capture.slide().to()))
                .flatMap(capture ->
                        capture.shownBy(comparison, 1).map(measure -> new MissedCapture(comparison, capture, measure)));
    }

    Sentence target() {
        return TzaarWords.stackOn(comparison.position(), capture.slide().to());
    }

    Finding finding(Sentence lead) {
        return new Finding(
                weight(),
                lead,
                lead,
                comparison.evidence(
                        measure,
                        comparison.opponent(),
                        1,
                        spared(),
                        Sentence.message(
                                        "tzaar.missed.taken",
                                        comparison.better().name())
                                .then(capture.aftermath())));
    }

    private Sentence spared() {
        ComparedLine worse = comparison.worse();
        Cell point = capture.slide().to();
        Line reply = worse.stretch(2, 2);
        return StackPaths.follow(reply, point)
                .filter(now -> !now.equals(point))
                .map(now ->
                        Sentence.message("tzaar.missed.escapes", worse.name(), Phrase.of(reply), TzaarWords.point(now)))
                .orElseGet(() -> Sentence.message("tzaar.missed.spared", worse.name()));
    }

    private double weight() {
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        double won = Math.min(capture.weight(), Capture.weightIn(better, 1) - Capture.weightIn(worse, 1));
        double lostBack = Capture.heightWeightIn(better, 2) - Capture.heightWeightIn(worse, 2);
        boolean putOff = StackPaths.isTaken(worse.stretch(1, 3), capture.slide().to());
        return (won - LOST_BACK * Math.max(0, lostBack)) * (putOff ? ONLY_PUT_OFF : 1);
    }
}
