package etude.workspace.share;

import etude.analysis.ScoreText;
import etude.format.page.Quiz;
import etude.format.page.Quiz.Challenge;
import etude.format.page.Quiz.Clue;
import etude.format.page.Quiz.Reception;
import etude.format.page.Quiz.Response;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.AnswerKey;
import etude.puzzle.Attempt;
import etude.puzzle.JudgedTurn;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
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

/** Plays a puzzle in advance as the window would, along each right turn, and notes what the judge says. */
final class QuizMaker {
    /** Past so many, only the hinted turns and the composer's are followed further. */
    private static final int MOST_CHALLENGES = 12;

    private static final Response UNKNOWN = Response.of(Reception.NOT_CARRIED, Messages.get("share.thisPageDoesNot"));
    private static final Response ALSO_RIGHT = Response.of(Reception.NOT_CARRIED, Messages.get("share.thatWinsToo"));

    private final Puzzle puzzle;
    private final long proofNodes;
    private final PuzzleSearch oracle;
    private final PuzzleJudge judge;
    private final List<Attempt> asked = new ArrayList<>();

    QuizMaker(Puzzle puzzle, long proofNodes, Monitor monitor) {
        this.proofNodes = proofNodes;
        this.puzzle = puzzle;
        this.oracle = new PuzzleSearch(monitor::isCancelled);
        this.judge = new PuzzleJudge(puzzle, oracle);
    }

    /** A game that is over sets no challenge. */
    Quiz quiz() {
        if (!puzzle.start().isOver()) {
            asked.add(Attempt.at(puzzle));
        }
        List<Challenge> challenges = new ArrayList<>();
        while (challenges.size() < asked.size()) {
            challenges.add(challenge(asked.get(challenges.size())));
        }
        return new Quiz(puzzle.goalInWords(), challenges);
    }

    /** The puzzle's chapter, with a solution if it has no moves and one is within reach. */
    Chapter solved() {
        Attempt start = Attempt.at(puzzle);
        List<Move> solution = puzzle.start().isOver() ? List.of() : solution(start, canJudge(rightTurns(start)));
        return puzzle.chapter().withRoot(puzzle.chapter().root().withLine(MovePath.of(solution)));
    }

    private Challenge challenge(Attempt at) {
        Optional<List<Line>> right = rightTurns(at);
        boolean judged = canJudge(right);
        List<Move> solution = solution(at, judged);
        Map<Position, Response> answers = new HashMap<>();
        if (!solution.isEmpty()) {
            Line line = new Line(at.position(), solution);
            Line key = line.firstTurn();
            answers.put(key.end(), response(at, key, judged ? ruling(at, key) : onTrust(line)));
        }
        if (judged) {
            composedTurns(at, Line.at(at.position()))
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
                at.played(),
                hints(at, solution),
                answers,
                right.map(this::missed).orElse(UNKNOWN));
    }

    private Optional<List<Line>> rightTurns(Attempt at) {
        return AnswerKey.rightTurns(puzzle, at.position(), at.turnsLeft(), oracle, proofNodes);
    }

    private boolean canJudge(Optional<List<Line>> right) {
        return right.isPresent() || !puzzle.spec().isProvable();
    }

    /** Empty unless it holds a whole turn. */
    private List<Move> solution(Attempt at, boolean judged) {
        List<Move> moves = judged
                ? judge.solution(at.position(), at.turnsLeft())
                : composed(at, Line.at(at.position())).mainLine();
        return Line.firstTurnOf(at.position(), moves).endsTurn() ? moves : List.of();
    }

    private JudgedTurn ruling(Attempt at, Line turn) {
        return judge.rule(turn.end(), at.turnsLeft() - 1);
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

    private Response response(Attempt at, Line turn, JudgedTurn ruling) {
        String text = (ruling.explanation() + "\n" + composed(at, turn).notes().comment()).strip();
        return switch (ruling.decision()) {
            case GO_ON -> new Response(Reception.GO_ON, text, ruling.answer(), ask(at, turn, ruling));
            case SOLVED -> new Response(Reception.SOLVED, text, ruling.answer(), -1);
            case SLOWER, NOT_IN_TIME -> new Response(Reception.NOT_IN_TIME, text, ruling.answer(), -1);
            case WRONG -> new Response(Reception.WRONG, text, ruling.answer(), -1);
        };
    }

    /** The index of the challenge that follows a right turn and its reply. */
    private int ask(Attempt at, Line turn, JudgedTurn ruling) {
        Attempt next = at;
        for (Move move : turn.moves()) {
            next = next.play(move);
        }
        next = next.ruled(ruling);
        while (!next.toShow().isEmpty()) {
            next = next.step();
        }
        asked.add(next);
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

    /** The window's hints, up to its last, which it would repeat. */
    private List<Clue> hints(Attempt at, List<Move> solution) {
        if (solution.isEmpty()) {
            return puzzle.spec().hints().stream()
                    .map(text -> new Clue(text, List.of()))
                    .toList();
        }
        return Stream.iterate(at.hinted(solution), hinted -> hinted.hinted(solution))
                .limit(puzzle.spec().hints().size() + 3L)
                .map(hinted -> new Clue(hinted.message(), hinted.shapes()))
                .distinct()
                .toList();
    }

    /** The whole turns that the composer wrote down from here, tries among them. */
    private Stream<Line> composedTurns(Attempt at, Line begun) {
        return composed(at, begun).children().stream()
                .map(child -> begun.then(child.requireMove()))
                .flatMap(turn -> turn.endsTurn() ? Stream.of(turn) : composedTurns(at, turn));
    }

    private Node composed(Attempt at, Line more) {
        return puzzle.chapter()
                .root()
                .find(MovePath.of(at.played().then(more.moves()).moves()))
                .orElse(Node.EMPTY);
    }
}
