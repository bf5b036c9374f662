package etude.analysis.review;

import etude.analysis.ScoreText;
import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reasons;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One whole turn of a reviewed game. */
public record ReviewedTurn(ReviewedPosition before, ReviewedPosition after) {
    /** A turn that loses this many points is half accurate. */
    private static final double HALVING_POINTS = 15;

    public Side mover() {
        return before.position().sideToMove();
    }

    public List<Move> moves() {
        return after.path().moves().subList(before.path().length(), after.path().length());
    }

    public Line played() {
        return new Line(before.position(), moves());
    }

    /** The points of win chance that it lost, from 0 to 100. */
    public double loss() {
        return 100 * Math.max(0, before.chance(mover()) - after.chance(mover()));
    }

    public Optional<ErrorSeverity> severity() {
        return ErrorSeverity.of(this);
    }

    /** The mover's chances before and after, such as "72% → 31%" or "won → 55%". */
    public String change() {
        return prospects(before) + " → " + prospects(after);
    }

    private String prospects(ReviewedPosition standing) {
        return ScoreText.chance(standing.verdict(mover()), standing.chance(mover()));
    }

    /** The turn and the solver's line after it; empty if the review stored none. */
    public Optional<ValuedLine> refuted() {
        return after.best().map(rest -> rest.precededBy(played()));
    }

    /** Why an error is one, without a search. Empty for a sound turn, and if the review stored no lines. */
    public Optional<Explanation> explanation(Reasons reasons) {
        return severity()
                .flatMap(error -> refuted())
                .flatMap(own -> before.best().map(better -> Explanation.of(own, better, reasons)));
    }

    /** Why an error is one, with a search if the stored lines are missing or show no reason. */
    public Explanation explanation(Explainer explainer, BooleanSupplier stop) {
        return explanation(explainer.reasons())
                .map(known -> explainer.clarified(known, stop))
                .orElseGet(() -> explainer.explain(played(), stop));
    }

    /** From 0 to 100. */
    double accuracy() {
        return 100 * Math.pow(0.5, loss() / HALVING_POINTS);
    }
}
