package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import java.util.ArrayList;
import java.util.List;

/** Lists the legal turns, and ranks them by how tempting they look before any reply. */
public final class TurnChoices {
    /** If more turns than this are equally tempting, none of them counts as the tempting turn. */
    private static final int FEW = 2;

    private final List<Line> turns;
    private final List<Line> greediest = new ArrayList<>();

    public TurnChoices(Position position, Tactics tactics) {
        this.turns = Line.turnsFrom(position);
        int most = Integer.MIN_VALUE;
        for (Line turn : turns) {
            int temptation = temptation(turn, tactics);
            if (temptation > most) {
                most = temptation;
                greediest.clear();
            }
            if (temptation == most) {
                greediest.add(turn);
            }
        }
    }

    public List<Line> turns() {
        return turns;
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

    /** Whether this is the tempting turn. */
    public boolean isGreedy(Line turn) {
        return greediest.size() <= FEW
                && greediest.stream().anyMatch(other -> other.end().equals(turn.end()));
    }

    /** The sum of its moves' {@linkplain Tactics#temptation temptation}. */
    public static int temptation(Line turn, Tactics tactics) {
        int temptation = 0;
        Position position = turn.start();
        for (Move move : turn.moves()) {
            temptation += tactics.temptation(position, move);
            position = position.play(move);
        }
        return temptation;
    }
}
