package etude.games.tzaar.ideas;

import etude.analysis.ScoreText;
import etude.analysis.forecast.Ending;
import etude.analysis.forecast.ForecastChange;
import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A way to lose that the forecasts find clearly likelier after one turn than after the other. */
record LikelyLoss(Comparison comparison, ForecastChange.Rise<Ending> rise) {
    private static final int MOST_OF_A_TYPE = 6;
    private static final int MOST_CAPTURES = 14;

    /** The clearest of the mover's losses after the worse turn, and of the opponent's after the better. */
    static Optional<LikelyLoss> in(Comparison comparison) {
        return comparison.forecast().stream()
                .flatMap(change -> Stream.concat(
                        losses(new ForecastChange(change.to(), change.from()), comparison.mover()),
                        losses(change, comparison.opponent())))
                .map(rise -> new LikelyLoss(comparison, rise))
                .filter(LikelyLoss::isInSight)
                .max(Comparator.comparingDouble(end -> end.rise.size()));
    }

    /** An end that the board gives no sign of would teach nothing. */
    private boolean isInSight() {
        return lostType()
                .map(type -> loser().count(type) <= MOST_OF_A_TYPE && !loser().isSheltered(type))
                .orElseGet(() -> loser().captures() <= MOST_CAPTURES);
    }

    /** What the likelier line does towards that end, and the other does not. It may be nothing. */
    private Sentence sign() {
        Side side = loser().side();
        ComparedLine line = comparison.worseFor(side);
        int turns = Collections.max(Comparison.HORIZONS);
        if (lostType().isEmpty()) {
            int left = TzaarMeasures.CAPTURES.of(line.after(1), side);
            return comparison.gain(TzaarMeasures.CAPTURES, side, 1) > 1
                    ? Sentence.message("tzaar.forecast.captures", loser().name(), TzaarWords.captures(left))
                    : Sentence.NONE;
        }
        PieceType type = lostType().get();
        List<Cell> taken = StackPaths.captures(line.stretch(1, turns), side, type).stream()
                .map(Slide::to)
                .toList();
        return comparison.gain(TzaarMeasures.tops(type), side, turns) > 0 && !taken.isEmpty()
                ? Sentence.message("tzaar.forecast.taken", loser().name(), taken.size(), TzaarWords.points(taken))
                : Sentence.NONE;
    }

    private static Stream<ForecastChange.Rise<Ending>> losses(ForecastChange change, Side loser) {
        return change.likelierEndings().stream().filter(rise -> rise.subject().loser() == loser);
    }

    Stacks loser() {
        return Stacks.of(comparison.position(), rise.subject().loser());
    }

    Optional<PieceType> lostType() {
        return Optional.ofNullable(rise.subject().lost()).map(PieceType::of);
    }

    Finding finding(double leastWeight, Sentence lead) {
        Ending ending = rise.subject();
        return new Finding(
                leastWeight + rise.size(),
                lead,
                lead,
                comparison.forecastEvidence(
                        "out-of-" + ending.cause(),
                        ending.loser(),
                        forecast -> forecast.share(ending),
                        share(comparison.worse()),
                        share(comparison.better())));
    }

    private Sentence share(ComparedLine line) {
        boolean likelier = line.equals(comparison.worseFor(rise.subject().loser()));
        return Sentence.message(
                        "tzaar.forecast.share",
                        line.name(),
                        ScoreText.points(likelier ? rise.to() : rise.from()),
                        rise.subject().title())
                .then(likelier ? sign() : Sentence.NONE);
    }
}
