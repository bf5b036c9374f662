package etude.puzzle;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells what matters in a turn of several actions, one of which often only marks time. */
public final class TurnActions {
    public static final Comparator<Line> SIMPLEST_FIRST = Comparator.comparingInt(turn -> of(turn).size());

    private TurnActions() {}

    /** Its moves less a pass, unless the pass is all there is. */
    public static List<Move> of(Line turn) {
        List<Move> actions =
                turn.moves().stream().filter(move -> !move.isPass()).toList();
        return actions.isEmpty() ? turn.moves() : actions;
    }

    /** The actions that every one of the turns has. */
    public static List<Move> shared(List<Line> turns) {
        List<Move> shared = new ArrayList<>(of(turns.get(0)));
        turns.forEach(turn -> shared.retainAll(turn.moves()));
        return shared;
    }

    /** Few actions, such that each of the turns has one of them. The commonest comes first. */
    public static List<Move> covering(List<Line> turns) {
        List<Line> left = new ArrayList<>(turns);
        List<Move> chosen = new ArrayList<>();
        while (!left.isEmpty()) {
            Map<Move, Integer> counts = new LinkedHashMap<>();
            left.forEach(turn -> of(turn).forEach(action -> counts.merge(action, 1, Integer::sum)));
            Move commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            chosen.add(commonest);
            left.removeIf(turn -> turn.moves().contains(commonest));
        }
        return chosen;
    }

    /** The turn that the same moves make in another position, if they are legal there and make just one whole turn. */
    public static Optional<Line> playedIn(Position position, Line turn) {
        Line played = Line.at(position);
        for (Move move : turn.moves()) {
            if ((!played.isEmpty() && played.endsTurn())
                    || !played.end().legalMoves().contains(move)) {
                return Optional.empty();
            }
            played = played.then(move);
        }
        return Optional.of(played).filter(Line::endsTurn);
    }

    /** Those of some winning turns that are not another of them with a needless action added, the simplest first. */
    public static List<Line> withoutNeedless(List<Line> wins) {
        List<Line> kept = new ArrayList<>();
        for (Line win : wins.stream().sorted(SIMPLEST_FIRST).toList()) {
            if (kept.stream().noneMatch(simpler -> addsTo(win, simpler))) {
                kept.add(win);
            }
        }
        return kept;
    }

    /** Of all the winning turns of a position, one for each way to win that is not the way of {@code known}. */
    public static List<Line> otherWays(List<Line> wins, Line known) {
        List<Line> ways = withoutNeedless(wins);
        List<Line> seen = new ArrayList<>(List.of(known));
        ways.stream()
                .filter(way -> addsTo(known, way) || way.end().equals(known.end()))
                .forEach(seen::add);
        List<Line> others = new ArrayList<>();
        for (Line way : ways) {
            if (seen.stream().noneMatch(other -> endAlike(way, other))) {
                seen.add(way);
                others.add(way);
            }
        }
        return others;
    }

    /** Whether they win by the same last action, or by one piece that reaches the same cell by another route. */
    public static boolean endAlike(Line one, Line other) {
        return last(one).equals(last(other))
                || (Objects.equals(last(one).to(), last(other).to()) && Objects.equals(origin(one), origin(other)));
    }

    /** Where the piece that makes the last action stood before the turn. */
    private static @Nullable Cell origin(Line turn) {
        List<Move> actions = of(turn);
        Cell cell = last(turn).from();
        for (int i = actions.size() - 2; i >= 0; i--) {
            cell = Objects.equals(actions.get(i).to(), cell) ? actions.get(i).from() : cell;
        }
        return cell;
    }

    private static Move last(Line turn) {
        List<Move> actions = of(turn);
        return actions.get(actions.size() - 1);
    }

    private static boolean addsTo(Line longer, Line shorter) {
        return of(longer).size() > of(shorter).size() && longer.moves().containsAll(of(shorter));
    }
}
