package etude.workspace.share;

import etude.analysis.ScoreText;
import etude.analysis.explain.Reasons;
import etude.format.page.Quiz;
import etude.format.page.Quiz.Challenge;
import etude.format.page.Quiz.Clue;
import etude.format.page.Quiz.Reception;
import etude.format.page.Quiz.Response;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.practice.Grader;
import etude.practice.Hint;
import etude.practice.PuzzleChecker;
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

/** Plays a puzzle in advance as the window would, along each right turn, and notes what is said of it. */
final class QuizMaker {
    /** Past so many, only the hinted turns and the composer's are followed further. */
    private static final int MOST_CHALLENGES = 12;

    private static final Response UNKNOWN = Response.of(Reception.NOT_CARRIED, Messages.get("share.thisPageDoesNot"));
    private static final Response ALSO_RIGHT = Response.of(Reception.NOT_CARRIED, Messages.get("share.thatWinsToo"));

    private final Puzzle puzzle;
    private final long proofNodes;
    private final PuzzleSearch search;
    private final PuzzleChecker checker;

    /** For each challenge, the moves that lead to it. */
    private final List<Line> asked = new ArrayList<>();

    QuizMaker(Puzzle puzzle, long proofNodes, Monitor monitor) {
        this.proofNodes = proofNodes;
        this.puzzle = puzzle;
        this.search = new PuzzleSearch(monitor::isCancelled);
        // A page gives no reasons, and a grade does not depend on them.
        this.checker = new PuzzleChecker(puzzle, search, new Grader(game -> new Reasons() {}), monitor);
    }

    /** A game that is over sets no challenge. */
    Quiz quiz() {
        if (!puzzle.start().isOver()) {
            asked.add(Line.at(puzzle.start()));
        }
        List<Challenge> challenges = new ArrayList<>();
        while (challenges.size() < asked.size()) {
            challenges.add(challenge(asked.get(challenges.size())));
        }
        return new Quiz(puzzle.goalInWords(), challenges);
    }

    /** The puzzle's chapter, with a solution if it has no moves and one is within reach. */
    Chapter solved() {
        Line start = Line.at(puzzle.start());
        List<Move> solution = puzzle.start().isOver() ? List.of() : solution(start, canJudge(rightTurns(start)));
        return puzzle.chapter().withRoot(puzzle.chapter().root().withLine(MovePath.of(solution)));
    }

    private Challenge challenge(Line at) {
        Optional<List<Line>> right = rightTurns(at);
        boolean judged = canJudge(right);
        List<Move> solution = solution(at, judged);
        Map<Position, Response> answers = new HashMap<>();
        if (!solution.isEmpty()) {
            Line line = new Line(at.end(), solution);
            Line key = line.firstTurn();
            answers.put(key.end(), response(at, key, judged ? ruling(at, key) : onTrust(line)));
        }
        if (judged) {
            composedTurns(at, Line.at(at.end()))
                    .forEach(turn -> answers.computeIfAbsent(turn.end(), end -> response(at, turn, ruling(at, turn))));
        }
        for (Line turn : right.orElse(List.of())) {
            answers.computeIfAbsent(turn.end(), end -> {
                JudgedTurn ruling = ruling(at, turn);
                boolean noRoom = ruling.decision() == JudgedTurn.Decision.GO_ON && asked.size() >= MOST_CHALLENGES;
                return noRoom ? ALSO_RIGHT : response(at, turn, ruling);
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
    private List<Move> solution(Line at, boolean judged) {
        List<Move> moves = judged
                ? checker.solution(at).moves()
                : composed(at, Line.at(at.end())).mainLine();
        return Line.firstTurnOf(at.end(), moves).endsTurn() ? moves : List.of();
    }

    private JudgedTurn ruling(Line at, Line turn) {
        return checker.check(at, turn).ruling();
    }

    /** Where no proof is within reach the composer's line is followed, and said to be that. */
    private JudgedTurn onTrust(Line line) {
        List<Line> turns = line.wholeTurns();
        boolean goesOn = puzzle.goal() == PuzzleSpec.Goal.WIN && turns.size() > 2;
        return new JudgedTurn(
                goesOn ? JudgedTurn.Decision.GO_ON : JudgedTurn.Decision.SOLVED,
                turns.size() > 1 ? turns.get(1).moves() : List.of(),
                Messages.get("share.thatIsComposerSolution"));
    }

    private Response response(Line at, Line turn, JudgedTurn ruling) {
        String text = (ruling.explanation() + "\n" + composed(at, turn).notes().comment()).strip();
        return switch (ruling.decision()) {
            case GO_ON -> new Response(Reception.GO_ON, text, ruling.answer(), ask(at, turn, ruling));
            case SOLVED -> new Response(Reception.SOLVED, text, ruling.answer(), -1);
            case SLOWER, NOT_IN_TIME -> new Response(Reception.NOT_IN_TIME, text, ruling.answer(), -1);
            case WRONG -> new Response(Reception.WRONG, text, ruling.answer(), -1);
        };
    }

    /** The index of the challenge that follows a right turn and its reply. */
    private int ask(Line at, Line turn, JudgedTurn ruling) {
        asked.add(at.then(turn.moves()).then(ruling.answer()));
        return asked.size() - 1;
    }

    private Response missed(List<Line> right) {
        String text = puzzle.goal() == PuzzleSpec.Goal.WIN
                ? Messages.get("share.afterThatThereIsNoWin", puzzle.turns())
                : Messages.get(
                        "share.afterThatWinsWithin",
                        puzzle.game().sideName(puzzle.hero().opponent()),
                        ScoreText.turns(puzzle.turns()));
        // The other turns of a win are not searched one by one, and some may win more slowly.
        Reception reception = puzzle.goal() == PuzzleSpec.Goal.WIN ? Reception.NOT_IN_TIME : Reception.WRONG;
        return Response.of(reception, right.isEmpty() ? Messages.get("share.sameIsTrueOfEvery", text) : text);
    }

    private List<Clue> hints(Line at, List<Move> solution) {
        List<Hint> hints = new ArrayList<>(Hint.writtenFor(puzzle, at));
        if (!solution.isEmpty()) {
            hints.addAll(Hint.toward(new Line(at.end(), solution)));
        }
        return hints.stream().map(hint -> new Clue(hint.text(), hint.shapes())).toList();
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
