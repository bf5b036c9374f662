package etude.workspace.play;

import etude.analysis.explain.Explainer;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Retry;
import etude.analysis.review.SecondTry;
import etude.game.Position;
import etude.puzzle.Feedback;
import etude.puzzle.Hint;
import etude.puzzle.drill.Guess;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Speaks of the user's turns in a game: of the first if it is a second try at a reviewed error, and of any blunder if asked. */
public record Coach(Explainer explainer, @Nullable Retry retry) {
    private static final long HINT_NODES = 150_000;
    private static final int HINT_MEGABYTES = 8;

    /** Most turns are sound, and a glance lets them through without holding up the game. */
    private static final long GLANCE_NODES = 30_000;

    /** What the user is asked to do, if anything. */
    Feedback task(PracticeGame game) {
        return retry != null && isRetrying(game) && game.isUsersTurn()
                ? Feedback.of(Feedback.Tone.NEUTRAL, "", retry.task())
                : Feedback.NONE;
    }

    private boolean isRetrying(PracticeGame game) {
        return retry != null && retry.side() == game.user() && game.turns().size() <= 1;
    }

    /** On the turn that the user has just finished. A secret in it is a reason to stop the game. */
    Feedback assess(PracticeGame game, boolean watching, BooleanSupplier stop) {
        if (retry != null && isRetrying(game)) {
            SecondTry tried = retry.assess(game.moves(), explainer, stop);
            return tried.sound()
                    ? Feedback.of(Feedback.Tone.GOOD, "", tried.advice())
                    : Feedback.of(Feedback.Tone.BAD, Messages.get("common.notYet"), tried.advice())
                            .explained(tried.explanation(), Feedback.Disclosure.REFUTATION);
        }
        if (!watching
                || new Guess(new Explainer(explainer.reasons(), GLANCE_NODES).explain(game.lastTurn(), stop))
                        .error()
                        .isEmpty()) {
            return Feedback.NONE;
        }
        Guess turn = new Guess(explainer.explain(game.lastTurn(), stop));
        return turn.error().equals(Optional.of(ErrorSeverity.BLUNDER))
                ? Feedback.of(Feedback.Tone.BAD, Messages.get("play.thatIsBlunder"), turn.change())
                        .explained(turn.comparison(), Feedback.Disclosure.FAULT)
                : Feedback.NONE;
    }

    /** The steps toward the solver's choice, whatever the level. */
    List<Hint> hints(Position position, BooleanSupplier stop) {
        Analysis found = new Solver(1, HINT_MEGABYTES)
                .analyse(position, SearchLimits.NONE.withNodes(HINT_NODES), stop, unused -> {});
        return Hint.toward(position, found.best().moves().get(0));
    }
}
