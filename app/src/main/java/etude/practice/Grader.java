package etude.practice;

import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.task.Monitor;
import java.util.function.Function;

/**
 * Answers "is this turn good enough?" for every exercise, wherever no proof can. It makes the very search that Why? does, so
 * a position and a turn always get the same grade. For any thread that may wait.
 */
public final class Grader {
    private final Function<Game, Explainer> explainers;

    public Grader(Function<Game, Explainer> explainers) {
        this.explainers = explainers;
    }

    /** Sets a whole turn against the best one. It does not wait for the reasons. */
    public Grade grade(Line turn, Monitor monitor) {
        if (!turn.endsTurn()) {
            throw new IllegalArgumentException("half a turn has no grade: " + turn);
        }
        return new Grade(explainer(turn.start().game()).assess(turn, monitor::isCancelled));
    }

    /** Like {@link #grade}, but a good turn must stand up to a known one too, which may be deeper than the solver's choice. */
    public Grade gradeBeside(Line turn, Line known, Monitor monitor) {
        Grade grade = grade(turn, monitor);
        return grade.isRefuted() ? grade : against(grade, known, monitor);
    }

    /** The very answer that Why? gives for the turn. */
    public Explanation explain(Line turn, Monitor monitor) {
        return explainer(turn.start().game()).explain(turn, monitor::isCancelled);
    }

    /** Sets a turn that has been graded against another one, which need not be the best. */
    public Grade against(Grade graded, Line other, Monitor monitor) {
        Explanation found = graded.explanation();
        if (found.rival().turn().end().equals(other.end())) {
            return graded;
        }
        return new Grade(
                Explanation.of(found.played(), explainer(other.start().game()).value(other, monitor::isCancelled)));
    }

    /** The best turn or, in mid-turn, the best way to finish it. */
    public Line bestTurn(Position position, Monitor monitor) {
        return explainer(position.game())
                .value(Line.at(position), monitor::isCancelled)
                .turn();
    }

    private Explainer explainer(Game game) {
        return explainers.apply(game);
    }
}
