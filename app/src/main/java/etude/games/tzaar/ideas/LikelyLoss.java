package etude.games.tzaar.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Ending;
import etude.analysis.forecast.ForecastChange;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A way to lose that the forecasts find clearly likelier after one turn than after the other. */
record LikelyLoss(Comparison comparison, ForecastChange.Rise<Ending> rise) {
    /** The clearest of the mover's losses after the worse turn, and of the opponent's after the better. */
    static Optional<LikelyLoss> in(Comparison comparison) {
        return comparison.forecast().stream()
                .flatMap(change -> Stream.concat(
                        losses(new ForecastChange(change.to(), change.from()), comparison.mover()),
                        losses(change, comparison.opponent())))
                .max(Comparator.comparingDouble(ForecastChange.Rise::size))
                .map(rise -> new LikelyLoss(comparison, rise));
    }

    private static Stream<ForecastChange.Rise<Ending>> losses(ForecastChange change, Side loser) {
        return change.likelierEndings().stream().filter(rise -> rise.subject().loser() == loser);
    }

    Heading heading() {
        Ending ending = rise.subject();
        return Heading.ofEnd(
                Stacks.of(comparison.position(), ending.loser()),
                Optional.ofNullable(ending.lost()).map(PieceType::of),
                comparison.mover());
    }

    /** After what there is to say of each turn. */
    Finding finding(Sentence ofWorse, Sentence ofBetter) {
        Ending ending = rise.subject();
        boolean isOwn = ending.loser() == comparison.mover();
        Sentence lead = heading().lead();
        return new Finding(
                1,
                lead,
                lead,
                comparison.forecastEvidence(
                        "out-of-" + ending.cause(),
                        ending.loser(),
                        forecast -> forecast.share(ending),
                        ofWorse.then(share(isOwn ? rise.to() : rise.from())),
                        ofBetter.then(share(isOwn ? rise.from() : rise.to()))));
    }

    private Sentence share(double share) {
        return Sentence.message(
                "tzaar.forecast.share", ScoreText.points(share), rise.subject().title());
    }
}
