package etude.workspace;

import etude.game.Move;
import etude.game.Position;
import java.util.ArrayList;
import java.util.List;

/** The positions along the line last asked for, so that a step costs one move however long the line is. */
final class Replay {
    private final List<Position> positions = new ArrayList<>();
    private List<Move> moves = List.of();

    /** Gives the start and the position after each move; valid until the next call. */
    List<Position> along(Position start, List<Move> line) {
        if (positions.isEmpty() || !positions.get(0).equals(start)) {
            positions.clear();
            positions.add(start);
            moves = List.of();
        }
        int shared = 0;
        while (shared < Math.min(moves.size(), line.size()) && moves.get(shared).equals(line.get(shared))) {
            shared++;
        }
        positions.subList(shared + 1, positions.size()).clear();
        moves = line.subList(0, shared);
        for (Move move : line.subList(shared, line.size())) {
            positions.add(positions.get(positions.size() - 1).play(move));
        }
        moves = line;
        return positions;
    }
}
