package etude.workspace.share;

import etude.format.page.PageExercise;
import etude.format.page.PageExercise.Challenge;
import etude.format.page.PageExercise.PageHint;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.format.page.PageExercise.Step;
import etude.game.Line;
import etude.game.Position;
import etude.practice.Hint;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Shape;
import etude.study.TreeTurn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays an exercise in advance for a web page, which has no solver. A subclass says what is right. The hints are made last,
 * from the answers, so that they name only what the page plays.
 */
abstract class ExerciseMaker {
    /**
     * A position in which the reader is to play.
     *
     * @param lead the moves from the chapter's start
     * @param node what the author wrote from there; empty if nothing
     */
    record Question(Line lead, Node node, String task) {
        List<TreeTurn> written() {
            return TreeTurn.below(lead.end(), node);
        }

        Notes notesAfter(Line moves) {
            return node.find(MovePath.of(moves.moves())).map(Node::notes).orElse(Notes.NONE);
        }
    }

    /** @param right the turns that a hint may lead to, the preferred first */
    record Answers(List<Line> right, Map<Position, Response> byEnd, Response otherwise) {}

    private final List<Question> questions = new ArrayList<>();
    private final List<Answers> answers = new ArrayList<>();

    abstract Answers answer(Question question);

    /** The author's own, which come first. */
    abstract List<Hint> writtenHints(Question question, Line begun);

    /** As much of a line to the exercise's end as a hint gives away. */
    abstract Line hinted(Line solution);

    /** Those that show while the reader is to move. */
    List<Shape> shapes(Question question, Line begun) {
        return List.of();
    }

    /** A chapter whose game is over has no challenges. */
    final PageExercise make(Chapter chapter, String goal) {
        if (!chapter.start().isOver()) {
            ask(new Question(
                    Line.at(chapter.start()),
                    chapter.root(),
                    chapter.root().notes().comment().strip()));
        }
        while (answers.size() < questions.size()) {
            answers.add(answer(questions.get(answers.size())));
        }
        return new PageExercise(
                goal,
                IntStream.range(0, questions.size()).mapToObj(this::challenge).toList());
    }

    /** Returns the index of its challenge. */
    final int ask(Question question) {
        questions.add(question);
        return questions.size() - 1;
    }

    final int asked() {
        return questions.size();
    }

    /** Those that are not blank, each on a line of its own. */
    static String paragraphs(String... texts) {
        return Stream.of(texts)
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private Challenge challenge(int index) {
        Question question = questions.get(index);
        Answers found = answers.get(index);
        List<Line> solutions =
                found.right().stream().map(turn -> playedOut(turn, found)).toList();
        Line start = Line.at(question.lead().end());
        Map<Position, Step> steps = new HashMap<>();
        Stream.concat(
                        Stream.of(start),
                        start.end().legalMoves().stream().map(start::then).filter(begun -> !begun.endsTurn()))
                .forEach(begun -> steps.put(begun.end(), step(question, begun, solutions)));
        return new Challenge(question.lead(), question.task(), steps, found.byEnd(), found.otherwise());
    }

    /** A right turn, the page's reply, and so on with the turns that the later hints lead to. */
    private Line playedOut(Line turn, Answers found) {
        Response response = Objects.requireNonNull(found.byEnd().get(turn.end()));
        Line line = turn.then(response.reply());
        if (response.kind() != ResponseKind.GO_ON) {
            return line;
        }
        Answers next = answers.get(response.next());
        return next.right().isEmpty()
                ? line
                : line.then(playedOut(next.right().get(0), next).moves());
    }

    private Step step(Question question, Line begun, List<Line> solutions) {
        Optional<Line> rest = solutions.stream()
                .flatMap(solution -> Hint.restOf(solution, begun).stream())
                .findFirst();
        List<Hint> hints =
                new ArrayList<>(begun.isEmpty() || rest.isPresent() ? writtenHints(question, begun) : List.of());
        rest.map(this::hinted).map(Hint::toward).ifPresent(hints::addAll);
        Notes notes = question.notesAfter(begun);
        return new Step(
                begun.isEmpty() || TreeTurn.marksError(notes)
                        ? ""
                        : notes.comment().strip(),
                shapes(question, begun),
                hints.stream()
                        .map(hint -> new PageHint(hint.text(), hint.shapes()))
                        .toList());
    }
}
