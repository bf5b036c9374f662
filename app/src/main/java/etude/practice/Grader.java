package etude.practice;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reasons;
import etude.analysis.values.ValuedLine;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.task.Monitor;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/**
 * Answers "is this turn good enough?" for every exercise, wherever no proof can. It makes the very search that Why? does, so
 * a position and a turn always get the same grade. For any thread that may wait.
 */
public final class Grader {
    private final Function<Game, Reasons> reasons;
    private final long nodes;

    public Grader(Function<Game, Reasons> reasons) {
        this(reasons, Explainer.USUAL_NODES);
    }

    /** @param nodes for each search */
    public Grader(Function<Game, Reasons> reasons, long nodes) {
        this.reasons = reasons;
        this.nodes = nodes;
    }

    /** Sets a whole turn against the best one. */
    public Grade grade(Line turn, Monitor monitor) {
        if (!turn.endsTurn()) {
            throw new IllegalArgumentException("half a turn has no grade: " + turn);
        }
        return complete(explainer(turn.start().game()).explain(turn, monitor::isCancelled), monitor);
    }

    /** Sets a turn that has been graded against another one, which need not be the best. */
    public Grade against(Grade graded, Line other, Monitor monitor) {
        Explanation found = graded.explanation();
        if (found.rival().turn().end().equals(other.end())) {
            return graded;
        }
        return compare(found.played(), other, monitor);
    }

    /** Sets two turns against each other, neither of which need be the best. */
    public Grade compare(Line turn, Line other, Monitor monitor) {
        return compare(explainer(turn.start().game()).value(turn, monitor::isCancelled), other, monitor);
    }

    private Grade compare(ValuedLine played, Line other, Monitor monitor) {
        Explainer explainer = explainer(other.start().game());
        return complete(
                Explanation.of(played, explainer.value(other, monitor::isCancelled), explainer.reasons()), monitor);
    }

    /** The best turn or, in mid-turn, the best way to finish it. */
    public Line bestTurn(Position position, Monitor monitor) {
        return explainer(position.game())
                .value(Line.at(position), monitor::isCancelled)
                .turn();
    }

    Explainer explainer(Game game) {
        return new Explainer(reasons.apply(game), nodes);
    }

    /** A search that was cut short must not pass for a grade, which might be recorded. */
    private static Grade complete(Explanation found, Monitor monitor) {
        if (monitor.isCancelled()) {
            throw new CancellationException();
        }
        return new Grade(found);
    }
}
