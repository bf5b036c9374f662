package etude.puzzle;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists the legal turns, and ranks them by how tempting they look before any reply. */
public final class TurnChoices {
    /** If more turns than this are equally tempting, none of them counts as the tempting turn. */
    private static final int FEW = 2;

    private final Tactics tactics;
    private final List<Line> turns;
    private final Map<Position, Line> greediest = new LinkedHashMap<>();

    public TurnChoices(Position position, Tactics tactics) {
        this.tactics = tactics;
        this.turns = Line.turnsFrom(position);
        followGreed(Line.at(position));
    }

    /** A player picks one action at a time, so a prize that takes two to reach does not tempt. */
    private void followGreed(Line begun) {
        Position position = begun.end();
        List<Move> moves = position.legalMoves();
        int[] tempting = moves.stream()
                .mapToInt(move -> tactics.temptation(position, move))
                .toArray();
        int most = Arrays.stream(tempting).max().orElse(0);
        for (int i = 0; i < tempting.length; i++) {
            if (tempting[i] == most) {
                Line longer = begun.then(moves.get(i));
                if (longer.endsTurn()) {
                    greediest.putIfAbsent(longer.end(), longer);
                } else {
                    followGreed(longer);
                }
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
        return greediest.values().stream()
                .filter(turn -> !turn.end().equals(key.end()))
                .findFirst()
                .orElse(key);
    }

    /** Whether this is the tempting turn. */
    public boolean isGreedy(Line turn) {
        return greediest.size() <= FEW && greediest.containsKey(turn.end());
    }

    /** Whether every turn that tempts the most goes to just the cells that this one does, if by other pieces. */
    public boolean goesWhereGreedDoes(Line turn) {
        return greediest.values().stream().allMatch(other -> targetsOf(other).equals(targetsOf(turn)));
    }

    private static Set<Cell> targetsOf(Line turn) {
        return turn.moves().stream().map(Move::to).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    /** Whether greed finds this turn, or the rule of thumb does as often as not. */
    public boolean isObvious(Line turn) {
        return isGreedy(turn) || chanceByRuleOfThumb(turn, tactics) >= 1.0 / FEW;
    }

    /** The chance that someone who follows the {@linkplain Tactics#ruleOfThumb rule of thumb} begins this turn. */
    public static double chanceByRuleOfThumb(Line turn, Tactics tactics) {
        List<Move> picked = tactics.ruleOfThumb(turn.start());
        return picked.contains(turn.moves().get(0)) ? 1.0 / picked.size() : 0;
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
