package etude.workspace.share;

import etude.analysis.forecast.EndReader;
import etude.format.page.PagePuzzle;
import etude.format.page.PagePuzzle.Challenge;
import etude.format.page.PagePuzzle.PageHint;
import etude.format.page.PagePuzzle.Response;
import etude.format.page.PagePuzzle.ResponseKind;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.idea.Explainer;
import etude.idea.IdeaCatalogue;
import etude.practice.Grader;
import etude.practice.Hint;
import etude.practice.PuzzleTurnChecker;
import etude.puzzle.AnswerKey;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.PuzzleSpec;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out a puzzle's answers, replies and messages for a web page, which has no solver of its own. */
final class PagePuzzleMaker {
    /** Past this many, only the hinted turns and the composer's are followed further. */
    private static final int MOST_CHALLENGES = 12;

    private static final Response UNKNOWN =
            Response.of(ResponseKind.NOT_ON_PAGE, Messages.get("share.quiz.unknownTry"));
    private static final Response ALSO_RIGHT =
            Response.of(ResponseKind.NOT_ON_PAGE, Messages.get("share.quiz.otherWin"));

    private final Puzzle puzzle;
    private final long proofNodes;
    private final PuzzleSearch search;
    private final PuzzleTurnChecker checker;

    /** For each challenge, the moves that lead to it. */
    private final List<Line> asked = new ArrayList<>();

    PagePuzzleMaker(Puzzle puzzle, long proofNodes, Monitor monitor) {
        this.proofNodes = proofNodes;
        this.puzzle = puzzle;
        this.search = new PuzzleSearch(monitor::isCancelled);
        // A page gives no reasons, and a grade does not depend on them.
        this.checker = new PuzzleTurnChecker(
                puzzle,
                search,
                new Grader(game -> new Explainer(IdeaCatalogue.BASIC, new EndReader() {}, Explainer.USUAL_NODES)),
                monitor);
    }

    /** A puzzle whose game is over has no challenges. */
    PagePuzzle quiz() {
        if (!puzzle.start().isOver()) {
            asked.add(Line.at(puzzle.start()));
        }
        List<Challenge> challenges = new ArrayList<>();
        while (challenges.size() < asked.size()) {
            challenges.add(challenge(asked.get(challenges.size())));
        }
        return new PagePuzzle(puzzle.goalInWords(), challenges);
    }

    /** The puzzle's chapter, with a solution if it has no moves and one is within reach. */
    Chapter solved() {
        Line start = Line.at(puzzle.start());
        List<Move> solution = puzzle.start().isOver() ? List.of() : solution(start, canJudge(rightTurns(start)));
        return puzzle.chapter().withRoot(puzzle.chapter().root().withLine(MovePath.of(solution)));
    }

    private Challenge challenge(Line at) {
        Optional<List<Line>> right = rightTurns(at);
        boolean canJudge = canJudge(right);
        List<Move> solution = solution(at, canJudge);
        Map<Position, Response> answers = new HashMap<>();
        if (!solution.isEmpty()) {
            Line line = new Line(at.end(), solution);
            Line key = line.firstTurn();
            answers.put(key.end(), response(at, key, canJudge ? judgeTurn(at, key) : unchecked(line)));
        }
        if (canJudge) {
            composedTurns(at, Line.at(at.end()))
                    .forEach(turn ->
                            answers.computeIfAbsent(turn.end(), end -> response(at, turn, judgeTurn(at, turn))));
        }
        for (Line turn : right.orElse(List.of())) {
            answers.computeIfAbsent(turn.end(), end -> {
                JudgedTurn judged = judgeTurn(at, turn);
                boolean noRoom = judged.decision() == JudgedTurn.Decision.GO_ON && asked.size() >= MOST_CHALLENGES;
                return noRoom ? ALSO_RIGHT : response(at, turn, judged);
            });
        }
        return new Challenge(
                at, hints(at, solution), answers, right.map(this::missed).orElse(UNKNOWN));
    }

    private Optional<List<Line>> rightTurns(Line at) {
        return AnswerKey.rightTurns(puzzle, at.end(), checker.turnsLeft(at), search, proofNodes);
    }

    private boolean canJudge(Optional<List<Line>> right) {
        return right.isPresent() || !puzzle.spec().isProvable();
    }

    /** Empty unless it holds a whole turn. */
    private List<Move> solution(Line at, boolean canJudge) {
        List<Move> moves = canJudge
                ? checker.solution(at).moves()
                : composed(at, Line.at(at.end())).mainLine();
        return Line.firstTurnOf(at.end(), moves).endsTurn() ? moves : List.of();
    }

    private JudgedTurn judgeTurn(Line at, Line turn) {
        return checker.check(at, turn).judged();
    }

    /** Where no proof is within reach the composer's line is followed, and said to be that. */
    private JudgedTurn unchecked(Line line) {
        List<Line> turns = line.wholeTurns();
        boolean goesOn = puzzle.goal() == PuzzleSpec.Goal.WIN && turns.size() > 2;
        return new JudgedTurn(
                goesOn ? JudgedTurn.Decision.GO_ON : JudgedTurn.Decision.SOLVED,
                turns.size() > 1 ? turns.get(1).moves() : List.of(),
                Messages.get("share.quiz.uncheckedSolution"));
    }

    private Response response(Line at, Line turn, JudgedTurn judged) {
        String text = (judged.explanation() + "\n" + composed(at, turn).notes().comment()).strip();
        return switch (judged.decision()) {
            case GO_ON -> new Response(ResponseKind.GO_ON, text, judged.answer(), ask(at, turn, judged));
            case SOLVED -> new Response(ResponseKind.SOLVED, text, judged.answer(), -1);
            case SLOWER, NOT_IN_TIME -> new Response(ResponseKind.NOT_IN_TIME, text, judged.answer(), -1);
            case WRONG -> new Response(ResponseKind.WRONG, text, judged.answer(), -1);
        };
    }

    /** The index of the challenge that follows a right turn and its reply. */
    private int ask(Line at, Line turn, JudgedTurn judged) {
        asked.add(at.then(turn.moves()).then(judged.answer()));
        return asked.size() - 1;
    }

    private Response missed(List<Line> right) {
        String text = puzzle.goal() == PuzzleSpec.Goal.WIN
                ? Messages.get("share.quiz.missedWin", puzzle.turns())
                : Messages.get(
                        "share.quiz.missedDefence",
                        puzzle.game().sideName(puzzle.hero().opponent()),
                        puzzle.turns());
        // The other turns of a win are not searched one by one, and some may win more slowly.
        ResponseKind kind = puzzle.goal() == PuzzleSpec.Goal.WIN ? ResponseKind.NOT_IN_TIME : ResponseKind.WRONG;
        return Response.of(kind, right.isEmpty() ? text + " " + Messages.get("share.quiz.unsound") : text);
    }

    private List<PageHint> hints(Line at, List<Move> solution) {
        List<Hint> hints = new ArrayList<>(Hint.writtenFor(puzzle, at));
        if (!solution.isEmpty()) {
            hints.addAll(Hint.toward(new Line(at.end(), solution)));
        }
        return hints.stream()
                .map(hint -> new PageHint(hint.text(), hint.shapes()))
                .toList();
    }

    /** The whole turns that the composer wrote down from here, tries among them. */
    private Stream<Line> composedTurns(Line at, Line begun) {
        return composed(at, begun).children().stream()
                .map(child -> begun.then(child.requireMove()))
                .flatMap(turn -> turn.endsTurn() ? Stream.of(turn) : composedTurns(at, turn));
    }

    private Node composed(Line at, Line more) {
        return puzzle.chapter()
                .root()
                .find(MovePath.of(at.then(more.moves()).moves()))
                .orElse(Node.EMPTY);
    }
}
