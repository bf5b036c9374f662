package etude.analysis.review;

import etude.analysis.values.LineSearch;
import etude.analysis.values.TurnAssessment;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Margin;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.solver.Analysis;
import etude.study.MovePath;
import java.util.Optional;

/**
 * What the solver made of the position at one place of the game, while the review is still being worked out.
 *
 * @param value what the next turn is set against
 * @param reached what the check of the turn before found here. Only a proof overrules it as that turn's result
 */
record SearchedPosition(MovePath path, ValuedLine value, Optional<ValuedLine> reached, int depth) {
    static SearchedPosition of(MovePath path, Analysis found) {
        return new SearchedPosition(path, ValuedLine.of(found), Optional.empty(), found.depth());
    }

    Position position() {
        return value.line().start();
    }

    Verdict verdict() {
        return value.verdict();
    }

    /** What the turn before is judged by. */
    private ValuedLine result() {
        return verdict().isProven() ? value : reached.orElse(value);
    }

    ReviewedPosition reviewed() {
        return reviewed(value.seenIn(value.line().firstTurns(LineSearch.TURNS)));
    }

    /** With another line as the best. */
    ReviewedPosition reviewed(ValuedLine best) {
        return ReviewedPosition.of(path, result(), best, depth);
    }

    ReviewedTurn turnTo(SearchedPosition next) {
        return new ReviewedTurn(reviewed(), next.reviewed());
    }

    /** Whether the game went on with the solver's turn: in either order, or as far as the record has it. */
    boolean predicts(SearchedPosition next) {
        Line turn = value.turn();
        return turn.end().equals(next.position()) || path.then(turn.moves()).startsWith(next.path);
    }

    boolean isErrorBefore(SearchedPosition next) {
        return turnTo(next).severity().isPresent();
    }

    /** With the better of the two turns from here. A proof is not given up. */
    SearchedPosition assessedBy(TurnAssessment assessment) {
        return with(asValueOfPosition(assessment.betterRival().orElse(assessment.played()))
                .sharpenedBy(value));
    }

    /**
     * With what follows the turn that led here.
     *
     * @param assessed whether the next turn has been checked too, and so has a figure of its own to keep
     */
    SearchedPosition reachedBy(ValuedLine rest, boolean assessed) {
        return new SearchedPosition(
                path, assessed ? value.sharpenedBy(rest) : rest.sharpenedBy(value), Optional.of(rest), depth);
    }

    /** A proof holds on after the turn that it begins with, and a proven loss after any turn. */
    SearchedPosition withProofOf(SearchedPosition earlier) {
        ValuedLine proof = earlier.value;
        if (proof.verdict().isProven() && earlier.predicts(this)) {
            ValuedLine rest = proof.remainderAfter(earlier.turnTo(this).played());
            return with(value.sharpenedBy(rest.line().isEmpty() ? rest.seenIn(value.line()) : rest));
        }
        if (proof.verdict().kind() != Verdict.Kind.LOSS) {
            return this;
        }
        ValuedLine bound =
                ValuedLine.proven(proof.line(), Verdict.loss(proof.verdict().turns(), false));
        return with(value.sharpenedBy(value.withProof(bound.seenIn(value.line()).verdict())));
    }

    /**
     * A turn that is proven to win shows that there was a win. And the solver's own choice is never an error: if it
     * turned out worse than it looked, the earlier estimate was too hopeful.
     */
    SearchedPosition correctedBy(SearchedPosition next) {
        ValuedLine played = next.result().precededBy(turnTo(next).played());
        if (played.verdict().kind() == Verdict.Kind.WIN) {
            return with(value.sharpenedBy(asValueOfPosition(played)));
        }
        return verdict().isProven() || !predicts(next) || played.chance() >= value.chance()
                ? this
                : with(asValueOfPosition(played));
    }

    /** Another turn may do better, so all that one turn proves of its position is a win. */
    private static ValuedLine asValueOfPosition(ValuedLine turn) {
        Verdict own = turn.verdict();
        return new ValuedLine(
                turn.line(),
                turn.chance(),
                own.kind() == Verdict.Kind.WIN ? Verdict.win(own.turns(), false) : Verdict.UNKNOWN,
                turn.margin().map(least -> Margin.about(least.pieces())));
    }

    private SearchedPosition with(ValuedLine changed) {
        return new SearchedPosition(path, changed, reached, depth);
    }
}
