package etude.idea;

import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
        return Stream.concat(
                        missedMove(faults).stream(),
                        Arrays.stream(Side.values()).flatMap(side -> commonestIdea(faults, side).stream()))
                .toList();
    }

    private static Optional<Recurrence> missedMove(List<Explanation> faults) {
        List<String> missed = faults.stream().flatMap(Recurrence::missedMoves).toList();
        return commonest(missed, MOVE_TIMES)
                .map(move -> new Recurrence(
                        Messages.get("idea.recurs.move", move, Sentence.number(Collections.frequency(missed, move))),
                        Optional.empty()));
    }

    /** The better turn's actions that the played turn lacks. */
    private static Stream<String> missedMoves(Explanation fault) {
        List<String> missed = new ArrayList<>();
        Position position = fault.position();
        for (Move move : fault.rival().turn().moves()) {
            if (!move.isPass() && !fault.played().turn().moves().contains(move)) {
                missed.add(position.display(move));
            }
            position = position.play(move);
        }
        return missed.stream();
    }

    private static Optional<Recurrence> commonestIdea(List<Explanation> faults, Side side) {
        List<Explanation> own = faults.stream()
                .filter(fault -> fault.position().sideToMove() == side)
                .toList();
        List<Idea> ideas = own.stream().flatMap(fault -> fault.idea().stream()).toList();
        return commonest(ideas, IDEA_TIMES)
                .map(idea -> new Recurrence(
                        Messages.get(
                                "idea.recurs.idea",
                                idea.name(),
                                Sentence.number(Collections.frequency(ideas, idea)),
                                own.get(0).position().game().sideName(side)),
                        Optional.of(idea)));
    }

    private static <T> Optional<T> commonest(List<T> all, int least) {
        return all.stream()
                .max(Comparator.comparingInt(one -> Collections.frequency(all, one)))
                .filter(one -> Collections.frequency(all, one) >= least);
    }
}
