package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Tactics;
import java.util.ArrayList;
import java.util.List;

/** The turns open to the side to move, as someone sees them who does not look at the reply. */
public final class TurnChoices {
    /** Among more equally greedy turns than this, greed no longer points to one. */
    private static final int FEW = 2;

    private final List<Line> turns;
    private final List<Line> greediest = new ArrayList<>();

    public TurnChoices(Position position, Tactics tactics) {
        this.turns = Line.turnsFrom(position);
        int most = Integer.MIN_VALUE;
        for (Line turn : turns) {
            int lure = lure(turn, tactics);
            if (lure > most) {
                most = lure;
                greediest.clear();
            }
            if (lure == most) {
                greediest.add(turn);
            }
        }
    }

    public int count() {
        return turns.size();
    }

    /** How many different cells the turns end on, or pass through. */
    public long targets() {
        return turns.stream()
                .flatMap(turn -> turn.moves().stream())
                .map(Move::to)
                .distinct()
                .count();
    }

    /** The most tempting turn but this one, or else this one. */
    public Line temptationBeside(Line key) {
        return greediest.stream()
                .filter(turn -> !turn.end().equals(key.end()))
                .findFirst()
                .orElse(key);
    }

    /** Whether greed alone finds this turn. */
    public boolean isGreedy(Line turn) {
        return greediest.size() <= FEW
                && greediest.stream().anyMatch(other -> other.end().equals(turn.end()));
    }

    private static int lure(Line turn, Tactics tactics) {
        int lure = 0;
        Position position = turn.start();
        for (Move move : turn.moves()) {
            lure += tactics.lure(position, move);
            position = position.play(move);
        }
        return lure;
    }
}
