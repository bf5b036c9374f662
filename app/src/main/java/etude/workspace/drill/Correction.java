package etude.workspace.drill;

import etude.analysis.review.ErrorSeverity;
import etude.analysis.review.Review;
import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Feedback;
import etude.puzzle.Feedback.Tone;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Fork;
import etude.puzzle.drill.Guess;
import etude.puzzle.drill.Recall;
import etude.study.Chapter;
import etude.text.Messages;
import etude.workspace.play.PracticeGame;
import java.util.List;
import java.util.Map;

/** A mistake to put right: any turn will do that the solver finds about as good as the better one. */
public final class Correction implements Drill {
    private final Desk desk;
    private final Card card;
    private final Line before;
    private final Line better;
    private final Line error;
    private Line tried;
    private Feedback feedback;
    private boolean recorded;
    private boolean finished;

    public Correction(Desk desk, Card card) {
        this.desk = desk;
        this.card = card;
        Fork fork = card.fork();
        before = fork.line();
        better = fork.branches().get(0).turn();
        error = fork.branches().get(1).turn();
        tried = Line.at(before.end());
        feedback = Feedback.asking(tried, "");
    }

    /** The mistakes and blunders that a chapter's review has found, less those of Etude's own side in a kept game. */
    public static List<Card> cardsOf(Chapter chapter) {
        return Review.storedIn(chapter).stream()
                .flatMap(review -> review.errors().stream())
                .filter(turn -> turn.judgement().orElseThrow() != ErrorSeverity.INACCURACY
                        && !PracticeGame.wasSolver(chapter, turn.mover()))
                .flatMap(turn -> turn.before().best().stream()
                        .map(best -> Card.ofMistake(
                                chapter.name(),
                                new Line(chapter.start(), turn.before().path().moves()),
                                turn.played(),
                                best.turn())))
                .filter(Card::isWhole)
                .toList();
    }

    @Override
    public void play(Move move) {
        tried = tried.then(move);
        if (!tried.endsTurn()) {
            feedback = Feedback.asking(tried, "");
        } else if (tried.end().equals(better.end())) {
            record(Recall.Grade.PASSED);
            finish(Feedback.of(Tone.GOOD, Messages.get("drill.wellFound"), ""));
        } else {
            feedback = Feedback.CHECKING;
            desk.judge(tried, better, this::judged, this::retry);
        }
    }

    private void judged(Guess guess) {
        boolean again = tried.end().equals(error.end());
        finished = !again && guess.error().isEmpty();
        record(finished ? Recall.Grade.PASSED : Recall.Grade.MISSED);
        feedback = finished
                ? Feedback.of(Tone.GOOD, Messages.get("drill.wellFound"), "")
                        .explained(desk.explanation(guess), Feedback.Disclosure.ALL)
                : Feedback.of(
                                Tone.BAD,
                                again ? Messages.get("drill.theSameAgain") : Messages.get("common.notYet"),
                                guess.error().isEmpty() ? "" : guess.change())
                        .explained(guess.comparison(), Feedback.Disclosure.FAULT);
    }

    /** Ends on the better turn, and then says what was wrong with the old one. */
    private void finish(Feedback said) {
        finished = true;
        tried = better;
        feedback = said;
        desk.judge(
                error,
                better,
                guess -> feedback = said.explained(desk.explanation(guess), Feedback.Disclosure.ALL),
                words -> {});
    }

    private void reveal() {
        record(Recall.Grade.MISSED);
        finish(Feedback.of(Tone.NEUTRAL, Messages.get("drill.theAnswerIs", better.display()), ""));
    }

    private void retry(String words) {
        tried = Line.at(before.end());
        feedback = Feedback.asking(tried, words);
    }

    /** Only the first answer counts. */
    private void record(Recall.Grade grade) {
        if (!recorded) {
            recorded = true;
            desk.record(card, grade);
        }
    }

    @Override
    public boolean isFinished() {
        return finished;
    }

    @Override
    public Map<Offer, Runnable> offers() {
        if (finished || feedback.equals(Feedback.CHECKING)) {
            return Map.of();
        }
        return tried.isEmpty()
                ? Map.of(Offer.REVEAL, this::reveal)
                : Map.of(Offer.REVEAL, this::reveal, Offer.RETRY, () -> retry(""));
    }

    @Override
    public Prompt prompt() {
        String task = Messages.get(
                "drill.wasMistakeHere", error.display(), card.chapter().game().sideName(error.mover()));
        return new Prompt(
                card.chapter().name(),
                task,
                before.then(tried.moves()),
                tried.isEmpty() || !tried.endsTurn(),
                List.of(),
                feedback,
                "");
    }
}
