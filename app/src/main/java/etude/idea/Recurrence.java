package etude.idea;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Something that comes up again and again in one game's errors: a move that kept being missed, or a side's commonest idea.
 *
 * @param idea the one that the text names, if any
 */
public record Recurrence(String text, Optional<Idea> idea) {
    private static final int MOVE_TIMES = 3;
    private static final int IDEA_TIMES = 2;

    /** From the explanations of a game's errors, in the game's order. Of two that tie, the earlier is named. */
    public static List<Recurrence> in(List<Explanation> errors) {
        List<Explanation> faults = errors.stream()
                .filter(error -> error.conclusion() == Explanation.Conclusion.WORSE)
                .toList();
        return Stream.concat(missedMove(faults).stream(), commonestIdeas(faults).stream())
                .toList();
    }

    /** @param place its target if that is empty, so that a piece added there and one moved there count alike; else the move */
    private record Action(String move, String place) {}

    private static Optional<Recurrence> missedMove(List<Explanation> faults) {
        List<Action> missed = faults.stream().flatMap(Recurrence::missedMoves).toList();
        return commonest(missed.stream().map(Action::place).toList(), MOVE_TIMES)
                .map(place -> {
                    List<String> moves = missed.stream()
                            .filter(one -> one.place().equals(place))
                            .map(Action::move)
                            .toList();
                    String times = Sentence.number(moves.size());
                    return new Recurrence(
                            Set.copyOf(moves).size() == 1
                                    ? Messages.get("idea.recurs.move", moves.get(0), times)
                                    : Messages.get("idea.recurs.cell", place, times),
                            Optional.empty());
                });
    }

    /** The better turn's actions that go where the played turn does not. */
    private static Stream<Action> missedMoves(Explanation fault) {
        List<Action> played = actions(fault.played().turn());
        return actions(fault.rival().turn()).stream()
                .filter(better -> played.stream().noneMatch(own -> own.place().equals(better.place())));
    }

    private static List<Action> actions(Line turn) {
        List<Action> actions = new ArrayList<>();
        Position position = turn.start();
        for (Move move : turn.moves()) {
            Cell to = move.to();
            if (to != null) {
                String text = position.display(move);
                boolean empty = !position.setup().pieces().containsKey(to);
                actions.add(new Action(text, empty ? position.game().display(to) : text));
            }
            position = position.play(move);
        }
        return actions;
    }

    /** One for each side, or one for both if their idea is the same. */
    private static List<Recurrence> commonestIdeas(List<Explanation> faults) {
        record Habit(Idea idea, String times, String side) {}
        List<Habit> habits = new ArrayList<>();
        for (Side side : Side.values()) {
            List<Idea> ideas = faults.stream()
                    .filter(fault -> fault.position().sideToMove() == side)
                    .flatMap(fault -> fault.idea().stream())
                    .toList();
            commonest(ideas, IDEA_TIMES)
                    .ifPresent(idea -> habits.add(new Habit(
                            idea,
                            Sentence.number(Collections.frequency(ideas, idea)),
                            faults.get(0).position().game().sideName(side))));
        }
        if (habits.size() == 2 && habits.get(0).idea.equals(habits.get(1).idea)) {
            Habit one = habits.get(0);
            Habit other = habits.get(1);
            String text = Messages.get(
                    "idea.recurs.ideaOfBoth", one.idea.name(), one.times, one.side, other.times, other.side);
            return List.of(new Recurrence(text, Optional.of(one.idea)));
        }
        return habits.stream()
                .map(one -> new Recurrence(
                        Messages.get("idea.recurs.idea", one.idea.name(), one.times, one.side), Optional.of(one.idea)))
                .toList();
    }

    private static <T> Optional<T> commonest(List<T> all, int least) {
        return all.stream()
                .max(Comparator.comparingInt(one -> Collections.frequency(all, one)))
                .filter(one -> Collections.frequency(all, one) >= least);
    }
}
