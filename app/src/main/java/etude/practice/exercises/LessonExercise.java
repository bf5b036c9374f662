package etude.practice.exercises;

import etude.game.Line;
import etude.game.Move;
import etude.idea.Idea;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Hint;
import etude.practice.Lessons;
import etude.practice.Prompt;
import etude.practice.course.LessonTask;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.study.TreeTurn;
import etude.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;

/**
 * An interactive lesson, written as a chapter. The user has the side to move, Etude answers with the main line, and the comments are the tasks
 * and the replies. Green shapes would give the answer away, so they wait for a hint.
 */
public final class LessonExercise extends TurnExercise {
    private final Chapter chapter;

    /** Where the turn in hand is asked for. */
    private Node node;

    private String task;

    LessonExercise(ExerciseContext context, Chapter chapter) {
        super(context, Line.at(chapter.start()));
        this.chapter = chapter;
        node = chapter.root();
        task = node.notes().comment();
        if (node.children().isEmpty()) {
            moveOn(Stage.ANSWERED, lead(), Feedback.of(Tone.NEUTRAL, ""));
            context.worker().afterwards(this::tickOff);
        }
    }

    private void tickOff() {
        context.store().passTask(LessonTask.of(chapter).id());
    }

    private List<TreeTurn> written() {
        return TreeTurn.below(lead().end(), node);
    }

    private List<TreeTurn> wanted() {
        return TreeTurn.rightAmong(written());
    }

    /** A lesson may ask for the first action alone. */
    @Override
    boolean isComplete(Line begun) {
        return begun.endsTurn()
                || wanted().stream().anyMatch(turn -> turn.turn().end().equals(begun.end()));
    }

    @Override
    String commentOn(Line begun) {
        return node.find(MovePath.of(begun.moves()))
                .map(Node::notes)
                .filter(notes -> !TreeTurn.marksError(notes))
                .map(Notes::comment)
                .orElse("");
    }

    @Override
    void check(Line tried) {
        Optional<TreeTurn> known = TreeTurn.madeBy(tried, written());
        if (known.filter(wanted()::contains).isPresent()) {
            accept(known.get(), tried);
        } else if (tried.endsInWin() && known.isEmpty()) {
            Node end = Node.EMPTY.withNotes(Notes.NONE.withComment(tried.end().status() + "."));
            accept(new TreeTurn(tried, end, false), tried);
        } else if (known.flatMap(LessonExercise::replyTo).isPresent()) {
            TreeTurn error = known.get();
            TreeTurn reply = replyTo(error).orElseThrow();
            Feedback said = Feedback.of(Tone.BAD, Messages.get("practice.wrong"), error.comment(), reply.comment());
            show(Stage.REJECTED, error.turn(), reply.turn().moves(), said);
        } else if (known.isPresent()) {
            rejectAndRefute(Messages.get("practice.wrong"), known.get().comment(), "");
        } else {
            gradeUnlisted(tried);
        }
    }

    /** The lesson cannot go on from a turn that it lacks, but must not call a good one wrong. */
    private void gradeUnlisted(Line tried) {
        Line own = wanted().get(0).turn();
        inBackground(monitor -> {
            Grade grade = context.grader().gradeBeside(tried, own, monitor);
            if (grade.isRefuted() || grade.loses()) {
                return () -> reject(grade, Feedback.of(Tone.BAD, Messages.get("practice.wrong"), grade.lossInWords()));
            }
            Feedback said = Feedback.of(
                    Tone.DOUBTFUL, Messages.get("practice.lesson.good"), Messages.get("practice.lesson.notThePoint"));
            return () -> show(Stage.REJECTED, tried, List.of(), said);
        });
    }

    private static Optional<TreeTurn> replyTo(TreeTurn turn) {
        return TreeTurn.below(turn.turn().end(), turn.node()).stream().findFirst();
    }

    /** The lesson's words name cells, so it goes on from its own turn even if the user played the mirror image. */
    private void accept(TreeTurn right, Line tried) {
        boolean mirrored = right.turn().endsTurn() && !right.turn().end().equals(tried.end());
        String note =
                mirrored ? Messages.get("practice.mirrorImage", right.turn().display()) : "";
        Optional<TreeTurn> reply = replyTo(right);
        List<Move> answer = reply.map(turn -> turn.turn().moves()).orElse(List.of());
        String next = reply.map(TreeTurn::comment).orElse("");
        Line line = lead().then(right.turn().moves()).then(answer);
        Node reached = reply.orElse(right).node();
        if (reached.children().isEmpty()) {
            Feedback said = Feedback.of(Tone.GOOD, Messages.get("practice.lesson.done"), note, right.comment(), next);
            inBackground(monitor -> {
                tickOff();
                return () -> {
                    node = reached;
                    moveOn(Stage.ANSWERED, line, said);
                };
            });
        } else {
            node = reached;
            task = next.isEmpty() ? Messages.get("practice.lesson.goOn") : next;
            ask(line, Feedback.of(Tone.GOOD, Messages.get("practice.right"), note, right.comment()));
        }
    }

    /** The author's green shapes and a puzzle's own hints come before the computed ones. */
    private void hint() {
        List<Move> begun = stage() == Stage.ASKING ? turn().moves() : List.of();
        PuzzleSpec spec = chapter.puzzle();
        Hint own = new Hint(
                spec != null && lead().isEmpty() && begun.isEmpty() ? String.join(" ", spec.hints()) : "",
                shapesAfter(begun).stream().filter(Lessons::isHint).toList());
        List<Line> turns = wanted().stream().map(TreeTurn::turn).toList();
        hint(own.equals(Hint.of("")) ? List.of() : List.of(own), (unused, monitor) -> turns);
    }

    private List<Shape> shapesAfter(List<Move> moves) {
        return node.find(MovePath.of(moves))
                .map(found -> found.notes().shapes())
                .orElse(List.of());
    }

    @Override
    List<Shape> shapes() {
        List<Move> moves = line().moves();
        boolean answered = stage() == Stage.ANSWERED || stage() == Stage.REJECTED;
        return shapesAfter(moves.subList(lead().moves().size(), moves.size())).stream()
                .filter(shape -> answered || !Lessons.isHint(shape))
                .toList();
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        if (isOpen()) {
            actions.put(Action.HINT, this::hint);
        } else if (isFinished()) {
            theme().filter(Idea::hasPuzzles)
                    .ifPresent(theme -> actions.put(
                            Action.THEME_PUZZLES,
                            () -> context.exits().themePuzzles().accept(theme)));
            actions.put(
                    Action.OPEN_IN_STUDY, () -> context.exits().openInStudy().accept(chapter));
        }
    }

    private Optional<Idea> theme() {
        return context.tactics()
                .apply(chapter.game())
                .ideas()
                .withId(chapter.tags().getOrDefault(Lessons.THEME, ""));
    }

    @Override
    Prompt.Captions captions() {
        return new Prompt.Captions(
                List.of(),
                chapter.name(),
                task,
                isFinished() ? theme().stream().toList() : List.of(),
                chapter.tags().getOrDefault(Chapter.ANNOTATOR, ""));
    }
}
