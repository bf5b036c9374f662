package etude.workspace.play;

import etude.analysis.Turns;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;

/** The moves of a game between the user and the solver. */
public record PracticeGame(Position start, Side user, List<Move> moves, Position position) {
    public PracticeGame {
        moves = List.copyOf(moves);
    }

    public static PracticeGame from(Position start, Side user) {
        return new PracticeGame(start, user, List.of(), start);
    }

    public boolean isUsersTurn() {
        return !position.isOver() && position.sideToMove() == user;
    }

    public boolean isSolversTurn() {
        return !position.isOver() && position.sideToMove() != user;
    }

    public PracticeGame play(Move move) {
        List<Move> longer = new ArrayList<>(moves);
        longer.add(move);
        return new PracticeGame(start, user, longer, position.play(move));
    }

    public PracticeGame withSidesSwitched() {
        return new PracticeGame(start, user.opponent(), moves, position);
    }

    /** The last may be unfinished. */
    public List<Line> turns() {
        return Turns.of(start, moves);
    }

    public boolean canTakeBack() {
        return lastChoice() >= 0;
    }

    /** Back to the start of the user's last turn in which there was a choice. */
    public PracticeGame takenBack() {
        List<Move> kept = moves.subList(0, canTakeBack() ? lastChoice() : moves.size());
        return new PracticeGame(start, user, kept, start.playAll(kept));
    }

    private int lastChoice() {
        int found = -1;
        int made = 0;
        Position before = start;
        for (Line turn : turns()) {
            if (before.sideToMove() == user && !turn.moves().stream().allMatch(Move::isPass)) {
                found = made;
            }
            made += turn.moves().size();
            before = turn.end();
        }
        return found;
    }
}
