package etude.workspace.share;

import etude.format.page.PageExercise;
import etude.format.page.PageExercise.Response;
import etude.format.page.PageExercise.ResponseKind;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.practice.Grader;
import etude.practice.Hint;
import etude.practice.PuzzleTurnChecker;
import etude.puzzle.AnswerKey;
import etude.puzzle.JudgedTurn;
import etude.puzzle.JudgedTurn.Decision;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnActions;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec.Goal;
import etude.study.TreeTurn;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers a puzzle's tries as the window does: by proof where the goal has one, and else by the solver's estimate. */
final class PagePuzzleMaker extends ExerciseMaker {
    /** Past this many, only the hinted turns and the composer's are followed further. */
    private static final int MOST_CHALLENGES = 12;

    private final Puzzle puzzle;
    private final Explainer explainer;
    private final long proofNodes;
    private final Monitor monitor;
    private final PuzzleSearch search;
    private final PuzzleTurnChecker checker;

    PagePuzzleMaker(Puzzle puzzle, Explainer explainer, long proofNodes, Monitor monitor) {
        this.puzzle = puzzle;
        this.explainer = explainer;
        this.proofNodes = proofNodes;
        this.monitor = monitor;
        this.search = new PuzzleSearch(monitor::isCancelled);
        this.checker = new PuzzleTurnChecker(puzzle, search, new Grader(game -> explainer), monitor);
    }

    PageExercise quiz() {
        return make(puzzle.chapter(), puzzle.goalInWords());
    }

    /** The puzzle's chapter, with a solution if one is within reach. */
    Chapter solved() {
        Chapter chapter = puzzle.chapter();
        Line start = Line.at(puzzle.start());
        boolean solvable = !puzzle.start().isOver()
                && (puzzle.goal() == Goal.BEST || rightTurns(start).isPresent());
        return solvable
                ? chapter.withRoot(chapter.root()
                        .withLine(MovePath.of(checker.solution(start).moves())))
                : chapter;
    }

    /** Why the solution works. It builds on the proofs that the answers took. */
    SolutionNotes why(Line solution, Tactics tactics) {
        return checker.outline(solution, tactics)
                .map(SolutionNotes::ofOutline)
                .orElseGet(() -> SolutionNotes.byExplaining(
                        puzzle, solution, tactics, turn -> explainer.explain(turn, monitor::isCancelled)));
    }

    @Override
    Answers answer(Question question) {
        if (puzzle.goal() == Goal.BEST) {
            return byEstimate(question);
        }
        return rightTurns(question.lead())
                .map(right -> byProof(question, right))
                .orElseGet(() -> unchecked(question));
    }

    private Optional<List<Line>> rightTurns(Line lead) {
        return AnswerKey.rightTurns(puzzle, lead.end(), checker.turnsLeft(lead), search, proofNodes);
    }

    private Answers byProof(Question question, List<Line> proven) {
        List<Line> right = inTheComposersOrder(question, proven);
        Map<Position, Response> answers = new HashMap<>();
        Stream.concat(right.stream().limit(1), composed(question).map(TreeTurn::turn))
                .forEach(turn -> answers.computeIfAbsent(turn.end(), end -> judge(question, turn)));
        for (Line turn : right) {
            answers.computeIfAbsent(turn.end(), end -> {
                JudgedTurn judged = checker.check(question.lead(), turn).judged();
                return judged.decision() == Decision.GO_ON && asked() >= MOST_CHALLENGES
                        ? notOnPage(Messages.get("page.try.otherWin"))
                        : response(question, turn, judged, "");
            });
        }
        return new Answers(followed(right, answers), answers, missed(right.isEmpty()));
    }

    /** The composer's own turns first, as they are written, and those that the composer warns against last. */
    private static List<Line> inTheComposersOrder(Question question, List<Line> right) {
        List<TreeTurn> written = composed(question).toList();
        Stream<Line> own = written.stream()
                .map(TreeTurn::turn)
                .filter(turn -> right.stream().anyMatch(other -> other.end().equals(turn.end())));
        Stream<Line> others = right.stream()
                .filter(turn -> leadingTo(turn, written).isEmpty())
                .sorted(TurnActions.SIMPLEST_FIRST);
        return Stream.concat(own, others)
                .sorted(Comparator.comparing(turn ->
                        leadingTo(turn, written).filter(TreeTurn::markedAsError).isPresent()))
                .toList();
    }

    private Answers byEstimate(Question question) {
        Line key = checker.solution(question.lead()).firstTurn();
        Map<Position, Response> answers = new HashMap<>(Map.of(key.end(), judge(question, key)));
        composed(question)
                .map(TreeTurn::turn)
                .forEach(turn -> answers.computeIfAbsent(turn.end(), end -> judge(question, turn)));
        new TryEstimates(search, explainer.value(key, monitor::isCancelled))
                .complete(answers, turn -> judge(question, turn));
        return new Answers(List.of(key), answers, TryEstimates.wrong(""));
    }

    /** Where no proof is within reach the composer's line is followed, and said to be that. */
    private Answers unchecked(Question question) {
        Response unknown = notOnPage(Messages.get("page.try.unknown"));
        List<Line> turns = new Line(question.lead().end(), question.node().mainLine()).wholeTurns();
        if (turns.isEmpty() || !turns.get(0).endsTurn()) {
            return new Answers(List.of(), Map.of(), unknown);
        }
        Line key = turns.get(0);
        JudgedTurn judged = new JudgedTurn(
                puzzle.goal() == Goal.WIN && turns.size() > 2 ? Decision.GO_ON : Decision.SOLVED,
                turns.size() > 1 ? turns.get(1).moves() : List.of(),
                Messages.get("page.try.unchecked"));
        return new Answers(List.of(key), Map.of(key.end(), response(question, key, judged, "")), unknown);
    }

    private static List<Line> followed(List<Line> right, Map<Position, Response> answers) {
        return right.stream()
                .filter(turn -> Objects.requireNonNull(answers.get(turn.end())).kind() != ResponseKind.NOT_ON_PAGE)
                .toList();
    }

    private Response judge(Question question, Line turn) {
        PuzzleTurnChecker.Result result = checker.check(question.lead(), turn);
        boolean explained = puzzle.goal() == Goal.BEST && result.judged().decision() == Decision.WRONG;
        String fault = explained ? ExplanationNotes.faultOf(explainer.explain(turn, monitor::isCancelled)) : "";
        return response(question, turn, result.judged(), fault);
    }

    private Response response(Question question, Line turn, JudgedTurn judged, String fault) {
        Node own = leadingTo(turn, question.written()).map(TreeTurn::node).orElse(Node.EMPTY);
        String text = paragraphs(judged.explanation(), fault, own.notes().comment());
        Response response = switch (judged.decision()) {
            case GO_ON ->
                Response.of(ResponseKind.GO_ON, Messages.get("practice.puzzle.rightSoFar"), text)
                        .leadingTo(ask(following(question, turn, own, judged.answer())));
            case SOLVED -> Response.of(ResponseKind.SOLVED, Messages.get("practice.puzzle.solved"), text);
            case SLOWER -> Response.of(ResponseKind.NOT_IN_TIME, Messages.get("practice.puzzle.slower"), text);
            case NOT_IN_TIME -> Response.of(ResponseKind.NOT_IN_TIME, Messages.get("practice.puzzle.notInTime"), text);
            case WRONG -> TryEstimates.wrong(text);
        };
        return response.playing(turn, judged.answer());
    }

    /** The composer's comment on the reply is the next task. */
    private static Question following(Question question, Line turn, Node own, List<Move> reply) {
        Node reached = leadingTo(new Line(turn.end(), reply), TreeTurn.below(turn.end(), own))
                .map(TreeTurn::node)
                .orElse(Node.EMPTY);
        String task = reached.notes().comment().strip();
        return new Question(
                question.lead().then(turn.moves()).then(reply), reached, task.isEmpty() ? question.task() : task);
    }

    private Response missed(boolean unsound) {
        String more = unsound ? Messages.get("page.try.unsound") : "";
        if (puzzle.goal() == Goal.WIN) {
            // The other turns of a win are not searched one by one, and some may win more slowly.
            return Response.of(
                    ResponseKind.NOT_IN_TIME,
                    Messages.get("page.try.notInTime"),
                    paragraphs(Messages.get("practice.puzzle.noWin", puzzle.turns()), more));
        }
        String winner = puzzle.game().sideName(puzzle.hero().opponent());
        return TryEstimates.wrong(paragraphs(Messages.get("page.try.missedDefence", winner, puzzle.turns()), more));
    }

    private static Response notOnPage(String text) {
        return Response.of(ResponseKind.NOT_ON_PAGE, Messages.get("page.try.notOnPage"), text);
    }

    /** The whole turns that the composer wrote down, tries among them. */
    private static Stream<TreeTurn> composed(Question question) {
        return question.written().stream().filter(known -> known.turn().endsTurn());
    }

    private static Optional<TreeTurn> leadingTo(Line turn, List<TreeTurn> written) {
        return written.stream()
                .filter(known -> known.turn().end().equals(turn.end()))
                .findFirst();
    }

    @Override
    List<Hint> writtenHints(Question question, Line begun) {
        return Hint.writtenFor(puzzle, question.lead().then(begun.moves()));
    }

    @Override
    Line hinted(Line solution) {
        return solution;
    }
}
