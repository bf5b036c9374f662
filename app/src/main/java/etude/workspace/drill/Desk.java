package etude.workspace.drill;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.game.Game;
import etude.game.Line;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Guess;
import etude.puzzle.drill.Recall;
import etude.task.Worker;
import etude.text.Messages;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What drills work with.
 *
 * @param changed runs when a drill has changed by itself, once the solver has spoken
 * @param recorder takes the answers that spaced repetition must know of
 */
public record Desk(
        Worker worker,
        Runnable changed,
        Function<Game, Explainer> explainers,
        BiConsumer<Card, Recall.Grade> recorder) {
    /** Has the solver set a whole turn against the wanted one. If it fails, {@code failed} gets what to say. */
    void judge(Line tried, Line wanted, Consumer<Guess> judged, Consumer<String> failed) {
        Explainer explainer = explainers.apply(tried.start().game());
        worker.start(
                monitor -> Guess.of(tried, wanted, explainer, monitor::isCancelled),
                guess -> {
                    judged.accept(guess);
                    changed.run();
                },
                failure -> {
                    failed.accept(Messages.get("drill.solverCouldNotJudgeThat", failure.message()));
                    changed.run();
                });
    }

    Explanation explanation(Guess guess) {
        return guess.explanation(
                explainers.apply(guess.comparison().position().game()).reasons());
    }

    void record(Card card, Recall.Grade grade) {
        recorder.accept(card, grade);
    }
}
