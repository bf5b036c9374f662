package etude.puzzle.drill;

import etude.analysis.ScoreText;
import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reasons;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.text.Messages;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A whole turn, set against the one that was wanted. The solver judges both alike, so an equally good turn counts. */
public record Guess(Explanation comparison) {
    public static final int FULL_POINTS = 3;

    public static Guess of(Line tried, Line wanted, Explainer explainer, BooleanSupplier stop) {
        return new Guess(
                Explanation.of(explainer.value(tried, stop), explainer.value(wanted, stop), explainer.reasons()));
    }

    /** Empty if the turn is about as good as the wanted one, or better. */
    public Optional<ErrorSeverity> error() {
        return ErrorSeverity.ofLoss(100 * (comparison.before() - comparison.after()));
    }

    /** Whether the wanted turn is the error of the two. */
    public boolean isBetter() {
        return ErrorSeverity.ofLoss(
                        100 * (comparison.after() - comparison.rival().chance()))
                .isPresent();
    }

    public int points() {
        return error().map(error -> switch (error) {
                    case INACCURACY -> 2;
                    case MISTAKE -> 1;
                    case BLUNDER -> 0;
                })
                .orElse(FULL_POINTS);
    }

    /** The worse turn against the better: neither need be the best there is. */
    public Explanation explanation(Reasons reasons) {
        return comparison.conclusion() == Explanation.Conclusion.BEST
                ? Explanation.of(/* played= */ comparison.rival(), /* rival= */ comparison.played(), reasons)
                : comparison;
    }

    /** Such as "Your chances go from 62% to 21%." */
    public String change() {
        return Messages.get("drill.yourChancesGoFromTo", prospects(comparison.rival()), prospects(comparison.played()));
    }

    private static String prospects(ValuedLine value) {
        return ScoreText.chance(value.verdict(), value.chance());
    }
}
