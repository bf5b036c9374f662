package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Feedback.Tone;
import etude.study.Shape;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One person's go at a puzzle, as an immutable value. It does no search: the caller brings the {@link PuzzleJudge}'s word.
 *
 * @param played the moves on the board
 * @param accepted how many moves lead to the start of the hero's latest turn; a wrong try goes back to there
 * @param toShow the moves that {@link #step} has yet to put on the board
 * @param missed whether there has been a wrong try, a hint or giving up
 * @param hints how many were given in this turn
 */
public record Attempt(
        Puzzle puzzle,
        Stage stage,
        Line played,
        int accepted,
        List<Move> toShow,
        String message,
        List<Shape> shapes,
        boolean missed,
        int hints) {

    public enum Stage {
        TO_PLAY,
        /** A whole turn awaits its ruling. */
        JUDGING,
        SLOWER,
        NOT_IN_TIME,
        WRONG,
        SOLVED,
        GIVEN_UP
    }

    public Attempt {

        toShow = List.copyOf(toShow);
        shapes = List.copyOf(shapes);
    }

    public static Attempt at(Puzzle puzzle) {
        return new Attempt(puzzle, Stage.TO_PLAY, Line.at(puzzle.start()), 0, List.of(), "", List.of(), false, 0);
    }

    public Position position() {
        return played.end();
    }

    public List<Move> moves() {
        return played.moves();
    }

    /** Where the hero's latest turn began. */
    public Position turnStart() {
        return acceptedLine().end();
    }

    /** In a win, the hero's turns left at {@link #turnStart}. */
    public int turnsLeft() {
        return puzzle.turns() - acceptedLine().turns().size() / 2;
    }

    public boolean awaitsMove() {
        return stage == Stage.TO_PLAY && toShow.isEmpty();
    }

    public boolean isFinished() {
        return stage == Stage.SOLVED || stage == Stage.GIVEN_UP;
    }

    /** Whether a failed try, or half a turn, is on the board. */
    public boolean canTakeBack() {
        return stage == Stage.WRONG
                || stage == Stage.SLOWER
                || stage == Stage.NOT_IN_TIME
                || (awaitsMove() && moves().size() > accepted);
    }

    /** What to tell the person solving. */
    public Feedback feedback() {
        return switch (stage) {
            case TO_PLAY ->
                accepted > 0 && moves().size() <= accepted
                        ? Feedback.of(Tone.GOOD, Messages.get("puzzle.rightSoFar"), message)
                        : Feedback.asking(played, message);
            case JUDGING -> Feedback.CHECKING;
            case SLOWER -> Feedback.of(Tone.DOUBTFUL, Messages.get("puzzle.thatWins"), message);
            case NOT_IN_TIME -> Feedback.of(Tone.DOUBTFUL, Messages.get("puzzle.notInTime"), message);
            case WRONG -> Feedback.of(Tone.BAD, Messages.get("common.thatIsNotIt"), message);
            case SOLVED -> Feedback.of(Tone.GOOD, Messages.get("puzzle.solved"), message);
            case GIVEN_UP -> Feedback.of(Tone.NEUTRAL, Messages.get("puzzle.theSolution"), message);
        };
    }

    /** Makes a legal action of the hero. */
    public Attempt play(Move move) {
        Line longer = played.then(move);
        Stage next = longer.endsTurn() ? Stage.JUDGING : Stage.TO_PLAY;
        return new Attempt(puzzle, next, longer, accepted, List.of(), "", List.of(), missed, hints);
    }

    public Attempt ruled(JudgedTurn ruling) {
        Stage next = switch (ruling.decision()) {
            case GO_ON -> Stage.TO_PLAY;
            case SOLVED -> Stage.SOLVED;
            case SLOWER -> Stage.SLOWER;
            case NOT_IN_TIME -> Stage.NOT_IN_TIME;
            case WRONG -> Stage.WRONG;
        };
        boolean newTurn = next == Stage.TO_PLAY;
        return new Attempt(
                puzzle,
                next,
                played,
                newTurn ? moves().size() + ruling.answer().size() : accepted,
                ruling.answer(),
                ruling.explanation(),
                List.of(),
                missed || next == Stage.WRONG,
                newTurn ? 0 : hints);
    }

    /** Puts the next move of {@link #toShow} on the board. */
    public Attempt step() {
        List<Move> rest = toShow.subList(1, toShow.size());
        return new Attempt(puzzle, stage, played.then(toShow.get(0)), accepted, rest, message, shapes, missed, hints);
    }

    /** Goes back to {@link #turnStart}, saying why if there is a reason. */
    public Attempt takeBack(String reason) {
        return new Attempt(
                puzzle, Stage.TO_PLAY, acceptedLine(), accepted, List.of(), reason, List.of(), missed, hints);
    }

    /**
     * Gives the next hint: on the first turn the composer's own, then the piece, the move and the line. Half a turn that
     * is no part of the solution is taken back.
     *
     * @param solution from {@link #turnStart}
     */
    public Attempt hinted(List<Move> solution) {
        Optional<List<Move>> rest = stage == Stage.TO_PLAY ? restOf(solution) : Optional.empty();
        Line shown = rest.isPresent() ? played : acceptedLine();
        List<Hint> steps = new ArrayList<>();
        if (accepted == 0) {
            puzzle.spec().hints().forEach(text -> steps.add(new Hint(text, List.of())));
        }
        steps.addAll(Hint.steps(shown.end(), rest.orElse(solution)));
        Hint hint = steps.get(Math.min(hints, steps.size() - 1));
        return new Attempt(
                puzzle, Stage.TO_PLAY, shown, accepted, List.of(), hint.text(), hint.shapes(), true, hints + 1);
    }

    /**
     * Ends the attempt, and has the solution shown.
     *
     * @param solution from {@link #turnStart}
     */
    public Attempt givenUp(List<Move> solution) {
        String line = new Line(turnStart(), solution).display();
        return new Attempt(puzzle, Stage.GIVEN_UP, acceptedLine(), accepted, solution, line, List.of(), true, hints);
    }

    /** The solution from the position on the board, if one more action, in whichever order, completes its key. */
    private Optional<List<Move>> restOf(List<Move> solution) {
        Line key = Line.firstTurnOf(turnStart(), solution);
        Position position = position();
        if (moves().size() == accepted) {
            return Optional.of(solution);
        }
        return position.legalMoves().stream()
                .filter(move -> position.play(move).equals(key.end()))
                .findFirst()
                .map(move -> Line.at(position)
                        .then(move)
                        .then(solution.subList(key.moves().size(), solution.size()))
                        .moves());
    }

    private Line acceptedLine() {
        return new Line(puzzle.start(), played.then(toShow).moves().subList(0, accepted));
    }
}
