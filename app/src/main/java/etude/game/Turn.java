package etude.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The actions that one side makes in a row, and the position that they leave. */
public record Turn(List<Move> moves, Position after) {
    public Turn {
        moves = List.copyOf(moves);
    }

    /** The ways to finish the turn in progress, one for each position that can result. */
    public static List<Turn> allFrom(Position position) {
        Map<Position, Turn> turns = new LinkedHashMap<>();
        collect(position, new ArrayList<>(), turns);
        return List.copyOf(turns.values());
    }

    /** The part of a legal line that finishes the turn in progress, or the whole line if it stops short. */
    public static Turn firstOf(Position position, List<Move> line) {
        Position after = position;
        int length = 0;
        while (length < line.size() && (length == 0 || !after.startsTurn())) {
            after = after.play(line.get(length++));
        }
        return new Turn(line.subList(0, length), after);
    }

    public boolean isComplete() {
        return after.startsTurn() || after.isOver();
    }

    private static void collect(Position position, List<Move> made, Map<Position, Turn> turns) {
        for (Move move : position.legalMoves()) {
            made.add(move);
            Turn turn = new Turn(made, position.play(move));
            if (turn.isComplete()) {
                turns.putIfAbsent(turn.after(), turn);
            } else {
                collect(turn.after(), made, turns);
            }
            made.remove(made.size() - 1);
        }
    }
}
