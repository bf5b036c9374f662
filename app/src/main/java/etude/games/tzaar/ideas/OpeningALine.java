package etude.games.tzaar.ideas;

import etude.game.Position;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A stack that moves leaves its point empty, and another slides over it. */
final class OpeningALine extends TzaarIdea {
    OpeningALine() {
        super("opening-a-line", Messages.get("tzaar.openingALine"), Messages.get("tzaar.openingALine.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stream<Finding> missed = MissedCapture.in(comparison).stream()
                .filter(chance -> chance.capture().route() == Capture.Route.OPENED_LINE)
                .map(chance -> {
                    Sentence lead = blocked(
                            comparison.position(),
                            chance.capture().firstAction(),
                            chance.capture().slide());
                    return chance.finding(lead);
                });
        return Stream.concat(AllowedCapture.in(comparison).flatMap(OpeningALine::allowed).stream(), missed);
    }

    private static Optional<Finding> allowed(AllowedCapture loss) {
        Comparison comparison = loss.comparison();
        Capture capture = loss.capture();
        if (capture.route() == Capture.Route.OPENED_LINE) {
            return Optional.of(loss.finding(Sentence.message(
                    "tzaar.openingALine.screened",
                    comparison.worse().name(),
                    TzaarWords.aStack(capture.target()),
                    TzaarWords.point(loss.point()),
                    loss.attacker(),
                    TzaarWords.point(capture.firstAction().from()),
                    loss.wasPutThere() ? 1 : 0)));
        }
        return loss.opener()
                .map(opener -> loss.finding(Sentence.message(
                        "tzaar.openingALine.opened",
                        comparison.worse().name(),
                        TzaarWords.point(opener.from()),
                        TzaarWords.point(loss.lineStart()),
                        TzaarWords.stackOn(comparison.position(), loss.point()))));
    }

    /** An action of the key clears the way between two stacks that stand still, for a capture in that turn or the next. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        List<Slide> key = Slide.allIn(solution.key());
        Stream<Slide> later = Stream.concat(
                Capture.allIn(solution.key())
                        .filter(capture -> capture.route() == Capture.Route.OPENED_LINE)
                        .map(Capture::slide),
                Slide.allIn(solution.turn(3)).stream()
                        .filter(slide -> Stream.of(slide.from(), slide.to())
                                .allMatch(point -> Objects.equals(
                                        slide.before().pieceAt(point),
                                        solution.hero().position().pieceAt(point)))));
        return later.filter(solution::matters)
                .flatMap(capture -> key.stream()
                        .filter(opener -> opener.clears(capture))
                        .map(opener -> blocked(solution.start(), opener, capture)))
                .findFirst();
    }

    private static Sentence blocked(Position position, Slide opener, Slide capture) {
        return Sentence.message(
                "tzaar.openingALine.blocked",
                TzaarWords.point(opener.from()),
                TzaarWords.point(capture.from()),
                TzaarWords.stackOn(position, capture.to()));
    }
}
