package etude.game;

import java.util.ArrayList;
import java.util.List;

/** A puzzle's main line: legal, and beginning with a whole turn of the hero, who is the side to move. */
public record Solution(Position start, List<Move> moves) {
    public Solution {
        moves = List.copyOf(moves);
    }

    public Side hero() {
        return start.sideToMove();
    }

    /** The first turn. */
    public Turn key() {
        return Turn.firstOf(start, moves);
    }

    /** Both sides' turns, in order. The hero's have the even indices. */
    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        Position position = start;
        for (int played = 0; played < moves.size(); ) {
            Turn turn = Turn.firstOf(position, moves.subList(played, moves.size()));
            turns.add(turn);
            played += turn.moves().size();
            position = turn.after();
        }
        return turns;
    }

    public Position end() {
        return start.playAll(moves);
    }

    public boolean endsInWin() {
        return end().outcome().filter(outcome -> outcome.winner() == hero()).isPresent();
    }
}
