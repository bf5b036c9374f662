package etude.workspace.drill;

import etude.game.Line;
import etude.game.Move;
import etude.puzzle.Feedback;
import etude.puzzle.Feedback.Tone;
import etude.puzzle.Hint;
import etude.puzzle.drill.Fork;
import etude.puzzle.drill.TreeTurn;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A chapter that is played. The user has the side to move, Etude answers with the main line, and the comments are the tasks
 * and the replies. Green shapes would give the answer away, so they wait for a hint.
 */
public final class Lesson implements Drill {
    /** The tag that names the puzzle theme that a lesson leads to. */
    public static final String THEME = "Theme";

    private final Chapter chapter;
    private Answering question;
    private Feedback feedback = Feedback.NONE;
    private String task;
    private boolean hinted;

    /** A wrong turn and its refutation, while they are on the board. */
    private @Nullable Fork astray;

    public Lesson(Chapter chapter) {
        this.chapter = chapter;
        Fork start = Fork.startOf(chapter);
        question = new Answering(start, start.answers());
        task = start.node().notes().comment();
    }

    @Override
    public void play(Move move) {
        feedback = Feedback.NONE;
        hinted = false;
        if (!question.play(move)) {
            return;
        }
        Fork fork = question.fork();
        Optional<TreeTurn> known = fork.find(question.begun());
        if (known.filter(fork::accepts).isPresent()) {
            accept(known.get());
        } else if (known.isPresent()) {
            Fork replied = withReply(fork.after(known.get()));
            astray = replied;
            String reply = replied.position().equals(known.get().turn().end())
                    ? ""
                    : replied.node().notes().comment();
            feedback = Feedback.of(
                    Tone.BAD, Messages.get("common.thatIsNotIt"), (known.get().comment() + " " + reply).strip());
        } else if (question.begun().endsInWin()) {
            accept(new TreeTurn(
                    question.begun(),
                    Node.EMPTY.withNotes(
                            Notes.NONE.withComment(question.begun().end().status() + ".")),
                    false));
        } else {
            astray = new Fork(question.line(), Node.EMPTY);
            feedback = Feedback.of(
                    Tone.BAD, Messages.get("common.thatIsNotIt"), Messages.get("drill.lessonAsksForAnotherTurn"));
        }
    }

    private void accept(TreeTurn answer) {
        Fork played = question.fork().after(answer);
        Fork replied = withReply(played);
        question = new Answering(replied, replied.answers());
        String reply =
                played.node().children().isEmpty() ? "" : replied.node().notes().comment();
        if (isFinished()) {
            feedback = Feedback.of(Tone.GOOD, Messages.get("drill.wellDone"), (answer.comment() + " " + reply).strip());
        } else {
            feedback = Feedback.of(Tone.GOOD, Messages.get("drill.right"), answer.comment());
            task = reply.isEmpty() ? Messages.get("drill.goOn") : reply;
        }
    }

    private static Fork withReply(Fork fork) {
        return fork.branches().stream().findFirst().map(fork::after).orElse(fork);
    }

    private void retry() {
        astray = null;
        feedback = Feedback.NONE;
        question.takeBack();
    }

    /** The author's green shapes and a puzzle's own hint come before the computed ones. */
    private void hint() {
        if (astray != null) {
            retry();
        }
        feedback = Feedback.NONE;
        if (hinted || (ownHint().isEmpty() && notes().shapes().stream().noneMatch(Lesson::isHint))) {
            question.giveHint();
        }
        hinted = true;
    }

    private String ownHint() {
        PuzzleSpec spec = chapter.puzzle();
        return spec == null || !question.line().isEmpty() ? "" : String.join(" ", spec.hints());
    }

    private static boolean isHint(Shape shape) {
        return shape.brush() == Shape.Brush.GREEN;
    }

    /** Of the position on the board, in mid-turn too. */
    private Notes notes() {
        Optional<Node> node = astray != null
                ? Optional.of(astray.node())
                : question.fork().node().find(MovePath.of(question.begun().moves()));
        return node.map(Node::notes).orElse(Notes.NONE);
    }

    @Override
    public boolean isFinished() {
        return question.wanted().isEmpty();
    }

    @Override
    public Map<Offer, Runnable> offers() {
        Map<Offer, Runnable> offers = new EnumMap<>(Offer.class);
        if (!isFinished()) {
            offers.put(Offer.HINT, this::hint);
        }
        if (!question.begun().isEmpty()) {
            offers.put(Offer.RETRY, this::retry);
        }
        return offers;
    }

    @Override
    public Prompt prompt() {
        boolean asking = astray == null && !isFinished();
        List<Shape> shapes = new ArrayList<>(question.hint().shapes());
        notes().shapes().stream()
                .filter(shape -> hinted || !asking || !isHint(shape))
                .forEach(shapes::add);
        Line line = astray == null ? question.line() : astray.line();
        Feedback said = asking && feedback.equals(Feedback.NONE) ? Feedback.asking(question.begun(), help()) : feedback;
        return new Prompt(
                chapter.name(), task, line, asking, shapes, said, chapter.tags().getOrDefault("Annotator", ""));
    }

    private String help() {
        if (!question.hint().equals(Hint.NONE)) {
            return question.hint().text();
        }
        return !question.begun().isEmpty() ? notes().comment() : hinted ? ownHint() : "";
    }
}
