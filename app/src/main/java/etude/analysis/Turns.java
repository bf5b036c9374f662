package etude.analysis;

import etude.game.Move;
import etude.game.Position;
import etude.game.Turn;
import java.util.ArrayList;
import java.util.List;

/** Cuts lines into turns. */
public final class Turns {
    private Turns() {}

    /** The turns of a legal line. The last may be unfinished. */
    public static List<Turn> of(Position start, List<Move> line) {
        List<Turn> turns = new ArrayList<>();
        Position position = start;
        for (int made = 0; made < line.size(); ) {
            Turn turn = Turn.firstOf(position, line.subList(made, line.size()));
            turns.add(turn);
            made += turn.moves().size();
            position = turn.after();
        }
        return turns;
    }
}
