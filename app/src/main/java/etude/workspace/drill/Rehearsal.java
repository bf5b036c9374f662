package etude.workspace.drill;

import etude.analysis.ScoreText;
import etude.game.Line;
import etude.game.Move;
import etude.game.Side;
import etude.puzzle.Feedback;
import etude.puzzle.Feedback.Tone;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Fork;
import etude.puzzle.drill.Recall;
import etude.puzzle.drill.TreeTurn;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user plays one side of a tree from memory, and Etude the other, through every variation, each from where it branches. */
public final class Rehearsal implements Drill {
    /** Turns that are still to be gone through. */
    private record Pending(Fork fork, List<TreeTurn> turns) {}

    private final Desk desk;
    private final Chapter chapter;
    private final @Nullable Card card;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private Side side = Side.FIRST;
    private Answering question;
    private Feedback feedback = Feedback.NONE;
    private boolean wrong;
    private boolean missedHere;
    private int lines;
    private int linesDone;
    private int asked;
    private int missed;

    private Rehearsal(Desk desk, Chapter chapter, Fork start, @Nullable Card card) {
        this.desk = desk;
        this.chapter = chapter;
        this.card = card;
        question = new Answering(start, List.of());
        begin(start, start.position().sideToMove());
    }

    /** The chapter must have a move. */
    public static Rehearsal of(Desk desk, Chapter chapter) {
        return new Rehearsal(desk, chapter, Fork.startOf(chapter), null);
    }

    /** Just the turn that was missed. Any of its answers will do. */
    static Rehearsal of(Desk desk, Card card) {
        return new Rehearsal(desk, card.chapter(), card.fork(), card);
    }

    private void begin(Fork start, Side user) {
        side = user;
        lines = card == null ? start.countLines(user) : 1;
        linesDone = 0;
        asked = 0;
        missed = 0;
        pending.clear();
        feedback = Feedback.NONE;
        goOn(start, start.drilled(user));
    }

    /** Plays Etude's turn if it has one, and stops at the user's or at the end of the line. */
    private void goOn(Fork fork, List<TreeTurn> turns) {
        if (!turns.isEmpty() && fork.position().sideToMove() != side) {
            follow(fork, turns, turns.get(0));
            return;
        }
        question = new Answering(fork, turns);
        wrong = false;
        missedHere = false;
        linesDone += turns.isEmpty() ? 1 : 0;
    }

    private void follow(Fork fork, List<TreeTurn> turns, TreeTurn chosen) {
        List<TreeTurn> others = turns.stream()
                .filter(turn -> !turn.turn().equals(chosen.turn()))
                .toList();
        if (!others.isEmpty() && card == null) {
            pending.push(new Pending(fork, others));
        }
        Fork next = fork.after(chosen);
        goOn(next, next.drilled(side));
    }

    @Override
    public void play(Move move) {
        feedback = Feedback.NONE;
        if (!question.play(move)) {
            return;
        }
        Fork fork = question.fork();
        Line tried = question.begun();
        Optional<TreeTurn> known = fork.find(tried);
        Optional<TreeTurn> due =
                question.wanted().stream().filter(turn -> turn.isMadeBy(tried)).findFirst();
        if (due.isPresent()) {
            asked++;
            if (card != null && !missedHere) {
                desk.record(card, Recall.Grade.PASSED);
            }
            feedback = Feedback.of(
                    Tone.GOOD, Messages.get("drill.right"), due.get().comment());
            follow(fork, question.wanted(), due.get());
        } else if (known.filter(fork::accepts).isPresent()) {
            question.takeBack();
            feedback = Feedback.of(
                    Tone.NEUTRAL,
                    Messages.get("drill.rightButDoneAlready"),
                    Messages.get("drill.chapterHasAnotherTurnHere"));
        } else {
            wrong = true;
            miss();
            feedback = known.map(error -> Feedback.of(Tone.BAD, Messages.get("drill.markedAsError"), error.comment()))
                    .orElse(Feedback.of(
                            Tone.BAD,
                            Messages.get("drill.notInChapter"),
                            Messages.get("drill.chapterDoesNotPlayHere", tried.display())));
        }
    }

    private void miss() {
        if (!missedHere) {
            missedHere = true;
            missed++;
            desk.record(Card.ofLine(chapter, question.fork()), Recall.Grade.MISSED);
        }
    }

    private void retry() {
        question.takeBack();
        wrong = false;
        feedback = Feedback.NONE;
    }

    private void hint() {
        if (wrong) {
            retry();
        }
        miss();
        question.giveHint();
        feedback = Feedback.NONE;
    }

    private void nextLine() {
        Pending next = pending.pop();
        boolean own = next.fork.position().sideToMove() == side;
        feedback = own
                ? Feedback.of(
                        Tone.NEUTRAL, Messages.get("common.yourTurn"), Messages.get("drill.chapterHasAnotherTurnHere"))
                : Feedback.NONE;
        goOn(next.fork, next.turns);
    }

    private boolean isLineOver() {
        return question.wanted().isEmpty();
    }

    @Override
    public boolean isFinished() {
        return isLineOver() && pending.isEmpty();
    }

    @Override
    public Map<Offer, Runnable> offers() {
        Map<Offer, Runnable> offers = new EnumMap<>(Offer.class);
        if (!isLineOver()) {
            offers.put(Offer.HINT, this::hint);
        } else if (!pending.isEmpty()) {
            offers.put(Offer.NEXT, this::nextLine);
        }
        if (wrong || !question.begun().isEmpty()) {
            offers.put(Offer.RETRY, this::retry);
        }
        Fork start = Fork.startOf(chapter);
        if (card == null
                && (side != chapter.start().sideToMove()
                        || !start.drilled(side.opponent()).isEmpty())) {
            offers.put(Offer.SWITCH_SIDES, () -> begin(start, side.opponent()));
        }
        return offers;
    }

    @Override
    public Prompt prompt() {
        String task = card == null
                ? Messages.get("drill.playTurnsFromMemory", chapter.game().sideName(side))
                : Messages.get("drill.playTurnFromMemory", chapter.game().sideName(side));
        String tally = Messages.get("drill.lineOf", isLineOver() ? linesDone : linesDone + 1, lines)
                + (missed == 0 ? "" : "  ·  " + Messages.get("drill.missed", missed));
        return new Prompt(
                chapter.name(),
                task,
                question.line(),
                !wrong && !isLineOver(),
                question.hint().shapes(),
                said(),
                card == null ? tally : "");
    }

    private Feedback said() {
        if (isLineOver() && card == null) {
            String score = Messages.get("drill.ofRightAtFirstTry", asked - missed, ScoreText.turns(asked))
                    + (missed == 0 ? "" : " " + Messages.get("drill.whatYouMissedWill"));
            return isFinished()
                    ? Feedback.of(Tone.GOOD, Messages.get("drill.chapterComplete"), score)
                    : Feedback.of(Tone.GOOD, Messages.get("drill.lineComplete"), feedback.words());
        }
        return feedback.equals(Feedback.NONE)
                ? Feedback.asking(question.begun(), question.hint().text())
                : feedback;
    }
}
