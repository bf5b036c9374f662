package etude.practice.exercises;

import etude.game.Line;
import etude.game.Side;
import etude.game.Symmetries;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Prompt;
import etude.practice.Repertoire;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.study.TreeTurn;
import etude.text.Messages;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user plays one side of a chapter from memory, and Etude the other, through every variation from where it branches.
 * Each position comes once, with all the turns that the chapter has there.
 */
public final class LinesExercise extends TurnExercise {
    /** Turns that are still to be gone through at the end of some moves. */
    private record Branch(Line lead, List<TreeTurn> turns) {}

    private final String name;
    private final Repertoire repertoire;
    private final Line start;

    /** The card that is being revised: then one right turn is all that is asked for. */
    private final @Nullable Card revised;

    private final Deque<Branch> pending = new ArrayDeque<>();
    private final Set<String> visited = new HashSet<>();
    private Side side;
    private List<TreeTurn> wanted = List.of();
    private FirstAnswer answer;
    private boolean maySwitchSides;
    private int lines;
    private int linesDone;
    private int asked;
    private int missed;

    /** @param repertoire the chapter's, which must have a move */
    public LinesExercise(ExerciseContext context, Chapter chapter, Repertoire repertoire) {
        this(context, chapter.name(), repertoire, Line.at(chapter.start()), null);
    }

    LinesExercise(ExerciseContext context, Card card) {
        this(context, card.chapter().name(), new Repertoire(List.of(card.chapter())), card.lead(), card);
    }

    private LinesExercise(
            ExerciseContext context, String name, Repertoire repertoire, Line start, @Nullable Card revised) {
        super(context, start);
        this.name = name;
        this.repertoire = repertoire;
        this.start = start;
        this.revised = revised;
        side = start.end().sideToMove();
        answer = answerAt(start);
        begin();
    }

    private FirstAnswer answerAt(Line lead) {
        return new FirstAnswer(
                context.store(), revised != null ? revised : Card.ofLine(name, lead, repertoire.answersAt(lead.end())));
    }

    private void begin() {
        lines = repertoire.countLines(start.end(), side);
        maySwitchSides = revised == null
                && !repertoire.practisedAt(start.end(), side.opponent()).isEmpty();
        linesDone = 0;
        asked = 0;
        missed = 0;
        pending.clear();
        visited.clear();
        arriveAt(start, null);
    }

    /** @param praise for the turn that led here, if that was the user's */
    private void arriveAt(Line line, @Nullable Feedback praise) {
        boolean fresh = visited.add(Symmetries.key(line.end()));
        goOn(new Branch(line, fresh ? repertoire.practisedAt(line.end(), side) : List.of()), praise);
    }

    /** Plays Etude's turn if it has one, and stops at the user's or at the end of the line. */
    private void goOn(Branch branch, @Nullable Feedback praise) {
        if (branch.turns.isEmpty()) {
            linesDone++;
            moveOn(Stage.ANSWERED, branch.lead, closingWords(praise == null ? "" : praise.words()));
        } else if (branch.lead.end().sideToMove() != side) {
            TreeTurn reply = branch.turns.get(0);
            putOffOthers(branch, reply);
            arriveAt(branch.lead.then(reply.turn().moves()), praise);
        } else {
            wanted = branch.turns;
            answer = answerAt(branch.lead);
            ask(branch.lead);
            if (praise != null) {
                say(praise);
            }
        }
    }

    private void putOffOthers(Branch branch, TreeTurn chosen) {
        List<TreeTurn> others = branch.turns.stream()
                .filter(turn -> !turn.turn().equals(chosen.turn()))
                .toList();
        if (!others.isEmpty()) {
            pending.push(new Branch(branch.lead, others));
        }
    }

    private Feedback closingWords(String comment) {
        if (!pending.isEmpty()) {
            return Feedback.of(Tone.GOOD, Messages.get("practice.lines.lineComplete"), comment);
        }
        return Feedback.of(
                Tone.GOOD,
                Messages.get("practice.lines.chapterComplete"),
                comment,
                Messages.get("practice.lines.score", asked - missed, asked),
                missed == 0 ? "" : Messages.get("practice.lines.missesComeBack"));
    }

    /** Where the chapter stops in mid-turn, so may the user. */
    @Override
    boolean isComplete(Line begun) {
        return begun.endsTurn() || wanted.stream().anyMatch(turn -> Symmetries.sameEnd(turn.turn(), begun));
    }

    @Override
    void check(Line tried) {
        FirstAnswer recorded = answer;
        List<TreeTurn> written = repertoire.turnsAt(tried.start());
        Optional<TreeTurn> right = TreeTurn.madeBy(tried, wanted);
        if (right.isPresent()) {
            inBackground(monitor -> {
                recorded.pass(tried);
                return () -> accept(right.get(), tried);
            });
        } else if (TreeTurn.madeBy(tried, TreeTurn.rightAmong(written)).isPresent()) {
            retry("");
            say(Feedback.of(
                    Tone.NEUTRAL, Messages.get("practice.lines.doneAlready"), Messages.get("practice.lines.another")));
        } else {
            inBackground(monitor -> {
                recorded.miss();
                return () -> TreeTurn.madeBy(tried, written)
                        .ifPresentOrElse(
                                error -> rejectAndRefute(Messages.get("practice.lines.marked"), error.comment(), ""),
                                () -> rejectAndRefute(
                                        Messages.get("practice.lines.notInChapter"),
                                        "",
                                        Messages.get("practice.lines.playable")));
            });
        }
    }

    /** The line goes on from the user's own turn, and so in its mirror image if that is what they played. */
    private void accept(TreeTurn right, Line tried) {
        asked++;
        missed += answer.isMissed() ? 1 : 0;
        boolean mirrored = right.turn().endsTurn() && !right.turn().end().equals(tried.end());
        Feedback praise = Feedback.of(
                Tone.GOOD,
                Messages.get("practice.right"),
                mirrored ? Messages.get("practice.mirrorImage", right.turn().display()) : "",
                right.comment());
        if (revised != null) {
            show(Stage.ANSWERED, tried, List.of(), praise);
        } else {
            putOffOthers(new Branch(lead(), wanted), right);
            arriveAt(line(), praise);
        }
    }

    private void hint() {
        FirstAnswer recorded = answer;
        List<Line> turns = wanted.stream().map(TreeTurn::turn).toList();
        hint(List.of(), (begun, monitor) -> {
            recorded.miss();
            return turns;
        });
    }

    private void nextLine() {
        Branch next = pending.pop();
        goOn(next, null);
        if (next.lead.end().sideToMove() == side) {
            retry(Messages.get("practice.lines.another"));
        }
    }

    @Override
    public boolean isFinished() {
        return stage() == Stage.ANSWERED && pending.isEmpty();
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        if (isOpen()) {
            actions.put(Action.HINT, this::hint);
        } else if (stage() == Stage.ANSWERED && !pending.isEmpty()) {
            actions.put(Action.NEXT, this::nextLine);
        }
        if (maySwitchSides && stage() != Stage.WAITING) {
            actions.put(Action.SWITCH_SIDES, () -> {
                side = side.opponent();
                begin();
            });
        }
    }

    @Override
    Prompt.Captions captions() {
        String sideName = start.end().game().sideName(side);
        if (revised != null) {
            return Prompt.Captions.of(name, Messages.get("practice.lines.cardTask", sideName));
        }
        boolean between = stage() == Stage.ANSWERED;
        int misses = missed + (!between && answer.isMissed() ? 1 : 0);
        return Prompt.Captions.of(
                name,
                Messages.get("practice.lines.task", sideName),
                Messages.get("practice.lines.place", between ? linesDone : linesDone + 1, lines),
                misses == 0 ? "" : Messages.get("practice.lines.missed", misses));
    }
}
