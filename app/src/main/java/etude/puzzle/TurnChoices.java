package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import java.util.Comparator;
import java.util.List;

/** The turns open to the side to move, as someone sees them who only counts pieces. */
final class TurnChoices {
    /** Among more equally greedy turns than this, greed no longer points to one. */
    private static final int FEW = 3;

    private final Side mover;
    private final List<Line> turns;

    TurnChoices(Position position) {
        this.mover = position.sideToMove();
        this.turns = Line.turnsFrom(position);
    }

    int count() {
        return turns.size();
    }

    /** How many different cells the turns end on, or pass through. */
    long targets() {
        return turns.stream()
                .flatMap(turn -> turn.moves().stream())
                .map(Move::to)
                .distinct()
                .count();
    }

    Line greediest() {
        return turns.stream().max(Comparator.comparingInt(this::lead)).orElseThrow();
    }

    /** Whether greed alone finds this turn. */
    boolean isGreedy(Line turn) {
        int lead = lead(turn);
        return lead == lead(greediest())
                && turns.stream().filter(other -> lead(other) == lead).count() <= FEW;
    }

    private int lead(Line turn) {
        int lead = 0;
        for (Piece piece : turn.end().setup().pieces().values()) {
            if (piece.side() != null) {
                lead += piece.side() == mover ? piece.height() : -piece.height();
            }
        }
        return lead;
    }
}
