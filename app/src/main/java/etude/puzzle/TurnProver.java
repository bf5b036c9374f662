package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.search.proof.Prover;
import etude.study.PuzzleSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The prover's answers about whole turns, drawn from one allowance of nodes. Every answer is proven: a question throws
 * {@link UndecidedException} once the allowance is spent, and {@link CancellationException} when told to stop.
 */
public final class TurnProver {
    private final Prover prover;
    private final BooleanSupplier stop;
    private long allowance;

    TurnProver(Prover prover, long allowance, BooleanSupplier stop) {
        this.prover = prover;
        this.allowance = allowance;
        this.stop = stop;
    }

    /** Empty where a search gives up, for callers that can do without its answer. */
    public static <T> Optional<T> ifCheap(Supplier<Optional<T>> search) {
        try {
            return search.get();
        } catch (UndecidedException tooDeep) {
            return Optional.empty();
        }
    }

    /** Whether a side wins within so many of its turns, counting one in progress. */
    public boolean wins(Position position, Side side, int turns) {
        if (position.isOver()) {
            return position.outcome().orElseThrow().winner() == side;
        }
        if (turns < 0) {
            return false;
        }
        Prover.Answer answer = spend(() -> prover.winsWithin(position, side, turns, allowance, stop));
        if (answer == Prover.Answer.UNKNOWN) {
            throw gaveUp();
        }
        return answer == Prover.Answer.YES;
    }

    /** The least number of turns in which a side wins, if that is at most {@code most}. */
    public Optional<Integer> leastWin(Position position, Side side, int most) {
        for (int turns = 0; turns <= most; turns++) {
            if (wins(position, side, turns)) {
                return Optional.of(turns);
            }
        }
        return Optional.empty();
    }

    /** Up to {@code limit} turns after which the mover wins within {@code turns}, that one included. */
    public List<Line> winningTurns(Position position, int turns, int limit) {
        Side mover = position.sideToMove();
        return turnsThat(position, after -> wins(after, mover, after.startsTurn() ? turns - 1 : turns), limit);
    }

    /** Up to {@code limit} turns after which the opponent has no win within {@code turns}. */
    public List<Line> savingTurns(Position position, int turns, int limit) {
        Side opponent = position.sideToMove().opponent();
        return turnsThat(position, after -> !wins(after, opponent, turns), limit);
    }

    /** Whether a whole turn is right for a goal that can be proven. */
    public boolean meets(Line turn, PuzzleSpec.Goal goal, int turns) {
        return goal == PuzzleSpec.Goal.WIN
                ? wins(turn.end(), turn.mover(), turns - 1)
                : !wins(turn.end(), turn.mover().opponent(), turns);
    }

    /** Up to {@code limit} turns that are right for a goal that can be proven. */
    public List<Line> turnsMeeting(Position position, PuzzleSpec.Goal goal, int turns, int limit) {
        return goal == PuzzleSpec.Goal.WIN ? winningTurns(position, turns, limit) : savingTurns(position, turns, limit);
    }

    /** The fastest win against the toughest defence, where {@code winner} is proven to need no more turns. */
    public List<Move> line(Position position, Side winner, int turns) {
        if (position.isOver()) {
            return List.of();
        }
        List<Move> line = spend(() -> prover.line(position, winner, turns, allowance, stop));
        if (!position.playAll(line).isOver()) {
            throw gaveUp();
        }
        return line;
    }

    /** One turn for each position that can result. The test also sees half-made turns, which prunes most of them. */
    public static List<Line> turnsThat(Position position, Predicate<Position> keepsGoal, int limit) {
        Map<Position, Line> found = new LinkedHashMap<>();
        collect(Line.at(position), keepsGoal, limit, found);
        return List.copyOf(found.values());
    }

    private static void collect(Line begun, Predicate<Position> keepsGoal, int limit, Map<Position, Line> found) {
        for (Move move : begun.end().legalMoves()) {
            if (found.size() >= limit) {
                return;
            }
            Position after = begun.end().play(move);
            if (!found.containsKey(after) && keepsGoal.test(after)) {
                Line turn = begun.then(move);
                if (turn.endsTurn()) {
                    found.put(after, turn);
                } else {
                    collect(turn, keepsGoal, limit, found);
                }
            }
        }
    }

    private <T> T spend(Supplier<T> question) {
        if (allowance <= 0 || stop.getAsBoolean()) {
            throw gaveUp();
        }
        long before = prover.nodes();
        T answer = question.get();
        allowance -= prover.nodes() - before;
        return answer;
    }

    private RuntimeException gaveUp() {
        return stop.getAsBoolean() ? new CancellationException() : new UndecidedException();
    }
}
