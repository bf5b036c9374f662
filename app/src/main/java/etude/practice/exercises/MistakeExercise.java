package etude.practice.exercises;

import etude.game.Line;
import etude.game.Symmetries;
import etude.idea.Explanation;
import etude.idea.Idea;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Prompt;
import etude.practice.progress.Card;
import etude.study.Shape;
import etude.text.Messages;
import java.util.List;
import java.util.Map;
import javax.swing.Action;

/** A mistake to redo. The better turn is right, and so is any other that the grader finds good, but never the mistake. */
final class MistakeExercise extends TurnExercise {
    private final Card card;
    private final Line better;
    private final Line mistake;
    private final FirstAnswer answer;
    private List<Idea> missed = List.of();

    MistakeExercise(ExerciseContext context, Card card) {
        super(context, card.lead());
        this.card = card;
        better = card.turns().get(0);
        mistake = card.turns().get(1);
        answer = new FirstAnswer(context.store(), card);
    }

    @Override
    void check(Line tried) {
        if (Symmetries.sameEnd(tried, better) || tried.endsInWin()) {
            inBackground(monitor -> accepted(tried));
        } else if (Symmetries.sameEnd(tried, mistake)) {
            inBackground(monitor -> {
                answer.miss();
                return () -> rejectAndRefute(Messages.get("practice.mistake.again"), "", "");
            });
        } else {
            inBackground(monitor -> {
                Grade grade = context.grader().grade(tried, monitor);
                if (grade.isGood()) {
                    return accepted(tried);
                }
                answer.miss();
                return () -> reject(grade, Feedback.of(Tone.BAD, Messages.get("practice.wrong"), grade.lossInWords()));
            });
        }
    }

    private Runnable accepted(Line tried) {
        answer.pass(tried);
        return () -> finish(tried, Tone.GOOD, Messages.get("practice.mistake.found"), "");
    }

    /** Tells what was wrong with the mistake in words alone, since its arrows would make the right turn look wrong. */
    private void finish(Line right, Tone tone, String headline, String words) {
        show(Stage.ANSWERED, right, List.of(), Feedback.of(tone, headline, words));
        meanwhile(monitor -> {
            Explanation why = context.grader().explain(mistake, monitor);
            return () -> why.reasons().stream()
                    .filter(reason -> why.conclusion() == Explanation.Conclusion.WORSE)
                    .findFirst()
                    .ifPresent(reason -> {
                        missed = List.of(reason.idea());
                        say(Feedback.of(
                                tone,
                                headline,
                                words,
                                Messages.get(
                                        "practice.mistake.why",
                                        mistake.display(),
                                        reason.withoutRival().text())));
                    });
        });
    }

    private void hint() {
        hint(List.of(), (begun, monitor) -> {
            answer.miss();
            return List.of(better);
        });
    }

    private void giveUp() {
        inBackground(monitor -> {
            answer.miss();
            String words = Messages.get("practice.mistake.better", better.display());
            return () -> finish(better, Tone.NEUTRAL, Messages.get("practice.solution"), words);
        });
    }

    /** The mistake shows until the user begins a turn. */
    @Override
    List<Shape> shapes() {
        return stage() == Stage.ASKING && turn().isEmpty()
                ? Shape.ofMoves(mistake.moves(), Shape.Brush.RED)
                : List.of();
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        if (isOpen()) {
            actions.put(Action.HINT, this::hint);
        }
        if (mayGiveUp()) {
            actions.put(Action.GIVE_UP, this::giveUp);
        } else if (!turn().isEmpty() && !turn().end().isOver()) {
            actions.put(Action.PLAY_FROM_HERE, () -> context.exits().playFrom().accept(lead(), turn()));
        }
    }

    @Override
    Prompt.Captions captions() {
        String side = card.chapter().game().sideName(mistake.mover());
        return Prompt.Captions.of(card.chapter().name(), Messages.get("practice.mistake.task", mistake.display(), side))
                .withIdeas(missed);
    }
}
