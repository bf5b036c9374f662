package etude.analysis.review;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Sentence;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** A second try at a turn that a review faulted. */
public record Retry(ReviewedTurn error) {
    public Side side() {
        return error.mover();
    }

    /** What to tell the player at the start. It does not give the answer away. */
    public String task() {
        return Messages.get(
                "review.gameWent",
                error.played().display(),
                error.change(),
                error.before().position().game().sideName(side()));
    }

    /** Says how another whole turn compares, and why. */
    public SecondTry assess(List<Move> moves, Explainer explainer, BooleanSupplier stop) {
        ReviewedPosition before = error.before();
        Line turn = new Line(before.position(), moves);
        Optional<ValuedLine> better = before.best();
        Supplier<ValuedLine> game = () -> error.refuted().orElseGet(() -> explainer.value(error.played(), stop));
        boolean same = turn.end().equals(error.after().position());
        // The review's own two turns keep the review's figures.
        ValuedLine tried = better.filter(best -> best.turn().end().equals(turn.end()))
                .map(best -> best.remainderAfter(turn).precededBy(turn))
                .orElseGet(() -> same ? game.get() : explainer.value(turn, stop));
        ReviewedTurn attempt =
                new ReviewedTurn(before, ReviewedPosition.of(before.path().then(moves), tried.remainderAfter(turn), 0));

        if (!same && attempt.judgement().isEmpty()) {
            Explanation why = Explanation.of(tried, game.get(), explainer.reasons());
            Sentence reason = firstReason(why, Explanation.Conclusion.BEST, Reason::sentence);
            String praise = Messages.get("review.wellFound", attempt.change());
            return new SecondTry(true, Sentence.of(Messages.get("review.nowPlayItOut"), praise, reason), why);
        }
        Explanation why = better.map(best -> Explanation.of(tried, best, explainer.reasons()))
                .orElseGet(() -> explainer.explain(tried, stop));
        String verdict = same
                ? Messages.get("review.thatIsWhatHappened")
                : Messages.get(
                        "review.solverCallsThat",
                        attempt.judgement().orElseThrow().withArticle(),
                        attempt.change());
        Sentence reason = firstReason(
                why, Explanation.Conclusion.WORSE, found -> found.played().sentence());
        return new SecondTry(false, Sentence.of(Messages.get("review.takeItBackToTry"), verdict, reason), why);
    }

    private static Sentence firstReason(
            Explanation why, Explanation.Conclusion expected, Function<Reason, Sentence> part) {
        return why.conclusion() != expected || why.reasons().isEmpty()
                ? Sentence.NONE
                : Sentence.of(" {}", part.apply(why.reasons().get(0)));
    }
}
