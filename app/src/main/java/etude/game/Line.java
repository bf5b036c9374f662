package etude.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Legal moves from a position: a turn, a variation or a whole game. A turn is the actions that one side makes in a row.
 * Equal by value.
 */
public final class Line {
    private final Position start;
    private final List<Move> moves;
    // Worked out when first asked for. Threads that race find equal positions.
    private volatile @Nullable Position end;

    /** The moves must be legal, which is not checked. */
    public Line(Position start, List<Move> moves) {
        this(start, moves, null);
    }

    private Line(Position start, List<Move> moves, @Nullable Position end) {
        this.start = start;
        this.moves = List.copyOf(moves);
        this.end = end;
    }

    /** The line of no moves. */
    public static Line at(Position start) {
        return new Line(start, List.of(), start);
    }

    public static Line firstTurnOf(Position start, List<Move> moves) {
        Position after = start;
        int length = 0;
        while (length < moves.size() && (length == 0 || !after.startsTurn())) {
            after = after.play(moves.get(length++));
        }
        return new Line(start, moves.subList(0, length), after);
    }

    /** The ways to finish the turn in progress, one for each position that can result. */
    public static List<Line> turnsFrom(Position position) {
        Map<Position, Line> turns = new LinkedHashMap<>();
        at(position).collectTurns(turns);
        return List.copyOf(turns.values());
    }

    private void collectTurns(Map<Position, Line> turns) {
        for (Move move : end().legalMoves()) {
            Line longer = then(move);
            if (longer.endsTurn()) {
                turns.putIfAbsent(longer.end(), longer);
            } else {
                longer.collectTurns(turns);
            }
        }
    }

    public Position start() {
        return start;
    }

    public List<Move> moves() {
        return moves;
    }

    public boolean isEmpty() {
        return moves.isEmpty();
    }

    public Position end() {
        Position known = end;
        if (known == null) {
            known = start.playAll(moves);
            end = known;
        }
        return known;
    }

    /** The side that begins the line. */
    public Side mover() {
        return start.sideToMove();
    }

    public Line then(Move move) {
        return then(List.of(move));
    }

    public Line then(List<Move> more) {
        List<Move> all = new ArrayList<>(moves);
        all.addAll(more);
        return new Line(start, all, end().playAll(more));
    }

    /** Empty if one of the moves cannot be played. */
    public Optional<Line> thenIfLegal(List<Move> more) {
        Line line = this;
        for (Move move : more) {
            if (!line.end().legalMoves().contains(move)) {
                return Optional.empty();
            }
            line = line.then(move);
        }
        return Optional.of(line);
    }

    /** The part that finishes the turn in progress, or the whole line if it stops short. */
    public Line firstTurn() {
        return firstTurnOf(start, moves);
    }

    /** Both sides' turns, in order, the mover's at the even indices. The last may be unfinished. */
    public List<Line> turns() {
        List<Line> turns = new ArrayList<>();
        Position position = start;
        for (int played = 0; played < moves.size(); ) {
            Line turn = firstTurnOf(position, moves.subList(played, moves.size()));
            turns.add(turn);
            played += turn.moves.size();
            position = turn.end();
        }
        return turns;
    }

    /** The turns, less a last one that a search saw only half of. The first is always kept. */
    public List<Line> wholeTurns() {
        List<Line> turns = turns();
        int last = turns.size() - 1;
        return last > 0 && !turns.get(last).endsTurn() ? turns.subList(0, last) : turns;
    }

    /** The beginning that holds at most so many turns. */
    public Line firstTurns(int count) {
        int length = turns().stream()
                .limit(count)
                .mapToInt(turn -> turn.moves.size())
                .sum();
        return new Line(start, moves.subList(0, length));
    }

    /** Whether the line stops between two turns, or at the end of the game. */
    public boolean endsTurn() {
        return end().startsTurn() || end().isOver();
    }

    /** Whether the game is over, and won by the side that began the line. */
    public boolean endsInWin() {
        return end().outcome().filter(outcome -> outcome.winner() == mover()).isPresent();
    }

    /** As people read it: spaces part a turn's actions, and commas the turns. */
    public String display() {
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line line && moves.equals(line.moves) && start.equals(line.start);
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, moves);
    }

    @Override
    public String toString() {
        return start.text() + " " + moves;
    }
}
