package etude.games.tzaar.ideas;

import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;

/** One stack captures twice in a turn, and so reaches what it did not attack. */
final class DoubleCapture extends TzaarIdea {
    DoubleCapture() {
        super("double-capture", Messages.get("tzaar.doubleCapture"), Messages.get("tzaar.doubleCapture.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stream<Finding> allowed = AllowedCapture.in(comparison).stream()
                .filter(loss -> loss.capture().route() == Capture.Route.TWO_CAPTURES
                        && loss.opener().isEmpty())
                .map(loss -> loss.finding(Sentence.message(
                        "tzaar.doubleCapture.allowed",
                        comparison.worse().name(),
                        TzaarWords.aStack(loss.capture().target()),
                        TzaarWords.point(loss.point()),
                        loss.attacker(),
                        loss.wasPutThere() ? 1 : 0)));
        Stream<Finding> missed = MissedCapture.in(comparison).stream()
                .filter(chance -> chance.capture().route() == Capture.Route.TWO_CAPTURES)
                .map(chance -> chance.finding(lead(chance.capture())));
        return Stream.concat(allowed, missed);
    }

    @Override
    Optional<Sentence> shownIn(Solution solution) {
        return Capture.allIn(solution.key())
                .filter(capture -> capture.route() == Capture.Route.TWO_CAPTURES && solution.matters(capture.slide()))
                .findFirst()
                .map(DoubleCapture::lead);
    }

    private static Sentence lead(Capture capture) {
        return Sentence.message(
                "tzaar.doubleCapture.possible",
                TzaarWords.stackOn(capture.turn().start(), capture.slide().to()),
                TzaarWords.point(capture.attacker()));
    }
}
