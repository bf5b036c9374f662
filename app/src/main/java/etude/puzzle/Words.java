package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import java.util.List;

/** Moves and figures as the puzzles' messages give them. */
final class Words {
    private Words() {}

    static String turns(int count) {
        return count + (count == 1 ? " turn" : " turns");
    }

    /** Never 0% or 100%, which would pass for a proof. */
    static String percent(double chance) {
        return Math.max(1, Math.min(99, Math.round(100 * chance))) + "%";
    }

    static String mover(Position position) {
        return position.game().sideName(position.sideToMove());
    }

    /** A turn's actions are parted by spaces, and turns by commas. */
    static String line(Position start, List<Move> moves) {
        StringBuilder text = new StringBuilder();
        Position position = start;
        for (Move move : moves) {
            if (!text.isEmpty()) {
                text.append(position.startsTurn() ? ", " : " ");
            }
            text.append(position.display(move));
            position = position.play(move);
        }
        return text.toString();
    }

    static String firstTurn(Position start, List<Move> moves) {
        return line(start, Line.firstTurnOf(start, moves).moves());
    }
}
