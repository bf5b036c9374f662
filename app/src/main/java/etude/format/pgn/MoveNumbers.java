package etude.format.pgn;

import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import etude.game.Side;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * Holds a game's move numbers against its moves. People and programs count in different ways, and each number of the main
 * line rules out the ways that it does not fit.
 */
final class MoveNumbers {
    /** What gets a number, the most usual first. */
    private enum Counting {
        /** A turn of each side. */
        ROUNDS,
        /** Two moves, whoever makes them. */
        PAIRS,
        TURNS,
        MOVES
    }

    /** The ways of counting that are still possible, each with the number that it gives the start. */
    private final Map<Counting, Integer> firstNumbers = new EnumMap<>(Counting.class);

    private final Set<Counting> possible = firstNumbers.keySet();
    private final int firstSide;
    private boolean anchored;

    /** A usual start is move 1; from any other, the first number may be any. */
    MoveNumbers(Position start, boolean usualStart) {
        firstSide = start.sideToMove().index();
        anchored = usualStart;
        EnumSet.allOf(Counting.class).forEach(counting -> firstNumbers.put(counting, 1));
    }

    /** Whether the number can be that of the move after a step. */
    boolean fits(Step step, Token number) {
        for (Counting counting : possible) {
            if (fits(counting, step, number)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is, in the likeliest way of counting. Variations are too short to show another. */
    boolean fitsLikeliest(Step step, Token number) {
        return fits(likeliest(), step, number);
    }

    /** Whether the number is that of a move which has been played by then. */
    boolean isBehind(Step step, Token number) {
        return anchored && number.rank() < rank(step);
    }

    /** Whether moves are missing between a step and the number. */
    boolean isAhead(Step step, Token number) {
        return anchored && number.rank() > rank(step);
    }

    /** The {@linkplain Token#rank rank} of the number that is due after a step. */
    private int rank(Step step) {
        Counting counting = likeliest();
        int half = switch (counting) {
            case ROUNDS -> step.position().sideToMove().index();
            case PAIRS -> step.depth() % 2;
            case TURNS, MOVES -> 0;
        };
        return 2 * due(counting, step) + half;
    }

    /** Whether the number is for the side to move, whatever its digits. */
    boolean fitsSide(Step step, Token number) {
        return isPlace(likeliest(), step, number);
    }

    /** Goes on from a number of the main line, and tells whether it left the likeliest way of counting standing. */
    boolean take(Step step, Token number) {
        boolean expected = fitsLikeliest(step, number);
        boolean fits = expected || fits(step, number);
        possible.removeIf(counting -> !(fits ? fits(counting, step, number) : isPlace(counting, step, number)));
        if (number.number() > 0 && !(fits && anchored)) {
            firstNumbers.replaceAll((counting, unused) -> number.number() - count(counting, step));
            anchored = true;
        }
        return expected;
    }

    /** Notes a move of the main line that has no number, and tells whether any way of counting allows that. */
    boolean takeUnnumbered(Step step) {
        possible.remove(Counting.MOVES);
        if (step.position().startsTurn()) {
            possible.remove(Counting.TURNS);
        }
        if (possible.isEmpty()) {
            firstNumbers.put(Counting.ROUNDS, 1);
            return false;
        }
        return true;
    }

    private Counting likeliest() {
        return possible.iterator().next();
    }

    private boolean fits(Counting counting, Step step, Token number) {
        return isPlace(counting, step, number)
                && (!anchored || number.number() == 0 || number.number() == due(counting, step));
    }

    private static boolean isPlace(Counting counting, Step step, Token number) {
        return switch (counting) {
            case ROUNDS -> step.position().sideToMove() == number.side();
            case PAIRS -> step.depth() % 2 == number.side().index();
            case TURNS, MOVES ->
                (counting == Counting.MOVES || step.position().startsTurn())
                        && (number.side() == Side.FIRST || step.position().sideToMove() == Side.SECOND);
        };
    }

    private int due(Counting counting, Step step) {
        return firstNumbers.getOrDefault(counting, 1) + count(counting, step);
    }

    private int count(Counting counting, Step step) {
        return switch (counting) {
            case ROUNDS -> (firstSide + step.turns()) / 2;
            case PAIRS -> step.depth() / 2;
            case TURNS -> step.turns();
            case MOVES -> step.depth();
        };
    }
}
