package etude.workspace.share;

import etude.format.page.PageExercise;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.practice.Grade;
import etude.practice.Grader;
import etude.practice.Hint;
import etude.practice.Lessons;
import etude.puzzle.PuzzleSearch;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.study.Shape;
import etude.study.TreeTurn;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers a lesson's tries as the window does: the author's turns are right, and the comments are the tasks and the replies. */
final class PageLessonMaker extends ExerciseMaker {
    /** A longer main line is an analysis, which begins with an introduction and not with a task. */
    private static final int MOST_TURNS = 12;

    private final Chapter chapter;
    private final Explainer explainer;
    private final Grader grader;
    private final PuzzleSearch search;
    private final Monitor monitor;

    PageLessonMaker(Chapter chapter, Explainer explainer, Monitor monitor) {
        this.chapter = chapter;
        this.explainer = explainer;
        this.grader = new Grader(game -> explainer);
        this.search = new PuzzleSearch(monitor::isCancelled);
        this.monitor = monitor;
    }

    /**
     * No file says so, since the window plays any chapter as a lesson. One has a task and a short answer, and is no game
     * and no opening tree. A puzzle stays one unless it has a lesson's tags.
     */
    static boolean looksLikeLesson(Chapter chapter) {
        Map<String, String> tags = chapter.tags();
        boolean isGame = chapter.root().notes().evaluation() != null
                || Stream.of(Chapter.FIRST_PLAYER, Chapter.SECOND_PLAYER)
                        .anyMatch(tag -> !tags.getOrDefault(tag, "").matches("[\\s?]*"));
        return !chapter.root().notes().comment().isBlank()
                && !isGame
                && (chapter.puzzle() == null || tags.containsKey(Chapter.ANNOTATOR) || tags.containsKey(Lessons.THEME))
                && new Line(chapter.start(), chapter.root().mainLine()).turns().size() <= MOST_TURNS;
    }

    /** The chapter must have a move. */
    PageExercise lesson() {
        return make(chapter, "");
    }

    @Override
    Answers answer(Question question) {
        List<TreeTurn> written = question.written();
        List<TreeTurn> wanted = TreeTurn.rightAmong(written);
        Map<Position, Response> answers = new HashMap<>();
        for (TreeTurn known : written) {
            answers.computeIfAbsent(
                    known.turn().end(),
                    end -> wanted.contains(known) ? accept(question, known) : reject(question, known));
        }
        Map<Position, Response> toWritten = Map.copyOf(answers);
        // An error's first action is no answer yet.
        written.stream()
                .filter(known -> !known.turn().endsTurn() && !wanted.contains(known))
                .forEach(known -> answers.remove(known.turn().end()));
        for (Line turn : Line.turnsFrom(question.lead().end())) {
            TreeTurn.madeBy(turn, written)
                    .map(TreeTurn::turn)
                    .ifPresent(own -> answers.putIfAbsent(
                            turn.end(), forImage(Objects.requireNonNull(toWritten.get(own.end())), own)));
        }
        Line own = wanted.get(0).turn();
        new TryEstimates(search, explainer.value(own, monitor::isCancelled))
                .complete(answers, turn -> gradeUnlisted(turn, own));
        return new Answers(wanted.stream().map(TreeTurn::turn).toList(), answers, TryEstimates.wrong(""));
    }

    /** The lesson's words name cells, so it goes on from its own turn even if the reader played the mirror image. */
    private static Response forImage(Response response, Line own) {
        return own.endsTurn()
                ? response.withText(paragraphs(Messages.get("practice.mirrorImage", own.display()), response.text()))
                : response.playing(Line.at(own.start()), List.of());
    }

    private Response accept(Question question, TreeTurn right) {
        Optional<TreeTurn> reply = replyTo(right);
        List<Move> answer = reply.map(turn -> turn.turn().moves()).orElse(List.of());
        String next = reply.map(TreeTurn::comment).orElse("").strip();
        Node reached = reply.orElse(right).node();
        if (reached.children().isEmpty()) {
            return Response.of(
                            ResponseKind.SOLVED,
                            Messages.get("practice.lesson.done"),
                            paragraphs(right.comment(), next))
                    .playing(right.turn(), answer)
                    .withShapes(reached.notes().shapes());
        }
        Line lead = question.lead().then(right.turn().moves()).then(answer);
        return Response.of(ResponseKind.GO_ON, Messages.get("practice.right"), paragraphs(right.comment()))
                .playing(right.turn(), answer)
                .leadingTo(
                        ask(new Question(lead, reached, next.isEmpty() ? Messages.get("practice.lesson.goOn") : next)));
    }

    private Response reject(Question question, TreeTurn error) {
        Line turn = error.turn();
        Optional<TreeTurn> reply = replyTo(error);
        if (reply.isPresent()) {
            return TryEstimates.wrong(paragraphs(error.comment(), reply.get().comment()))
                    .playing(turn, reply.get().turn().moves())
                    .withShapes(reply.get().node().notes().shapes());
        }
        return Optional.of(turn)
                .filter(whole -> whole.endsTurn() && !whole.end().isOver())
                .map(whole -> grader.grade(whole, monitor))
                .filter(Grade::isRefuted)
                .map(grade -> refuted(turn, error.comment(), grade))
                .orElseGet(() -> TryEstimates.wrong(paragraphs(error.comment()))
                        .playing(turn, List.of())
                        .withShapes(question.notesAfter(turn).shapes()));
    }

    private Response gradeUnlisted(Line tried, Line own) {
        if (tried.endsInWin()) {
            return Response.of(
                            ResponseKind.SOLVED,
                            Messages.get("practice.lesson.done"),
                            tried.end().status() + ".")
                    .playing(tried, List.of());
        }
        Grade grade = grader.gradeBeside(tried, own, monitor);
        return grade.isRefuted() || grade.loses()
                ? refuted(tried, "", grade)
                : Response.of(
                                ResponseKind.NOT_ASKED_FOR,
                                Messages.get("practice.lesson.good"),
                                Messages.get("practice.lesson.notThePoint"))
                        .playing(tried, List.of());
    }

    private Response refuted(Line turn, String comment, Grade grade) {
        String fault = ExplanationNotes.faultOf(grader.explain(turn, monitor));
        return TryEstimates.wrong(paragraphs(comment, grade.lossInWords(), fault))
                .playing(turn, grade.reply());
    }

    private static Optional<TreeTurn> replyTo(TreeTurn turn) {
        return TreeTurn.below(turn.turn().end(), turn.node()).stream().findFirst();
    }

    @Override
    List<Hint> writtenHints(Question question, Line begun) {
        PuzzleSpec spec = chapter.puzzle();
        String words =
                spec != null && question.lead().isEmpty() && begun.isEmpty() ? String.join(" ", spec.hints()) : "";
        List<Shape> green = question.notesAfter(begun).shapes().stream()
                .filter(Lessons::isHint)
                .toList();
        return words.isEmpty() && green.isEmpty()
                ? List.of()
                : List.of(new Hint(words.isEmpty() ? Messages.get("page.hint.drawn") : words, green));
    }

    @Override
    Line hinted(Line solution) {
        return solution.firstTurn();
    }

    @Override
    List<Shape> shapes(Question question, Line begun) {
        return question.notesAfter(begun).shapes().stream()
                .filter(shape -> !Lessons.isHint(shape))
                .toList();
    }
}
