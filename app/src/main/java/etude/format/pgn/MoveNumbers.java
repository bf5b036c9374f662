package etude.format.pgn;

import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Holds a game's move numbers against its moves. People and programs count in different ways, and each number of the main
 * line rules out the ways that it does not fit.
 */
final class MoveNumbers {
    /** What gets a number, the most usual first. */
    private enum Numbered {
        /** A turn of each side. */
        ROUNDS,
        /** Two moves, whoever makes them. */
        PAIRS,
        TURNS,
        MOVES
    }

    /** A way of counting, and the number that it gives the start. */
    private record Counting(Numbered unit, int first) {}

    private static final List<Counting> FROM_ONE =
            Stream.of(Numbered.values()).map(unit -> new Counting(unit, 1)).toList();

    private final List<Counting> possible = new ArrayList<>(FROM_ONE);
    private final int firstSide;
    private boolean anchored;

    /** A usual start is move 1; from any other, the first number may be any. */
    MoveNumbers(Position start, boolean usualStart) {
        firstSide = start.sideToMove().index();
        anchored = usualStart;
    }

    /** Whether the number can be that of the move after a step. */
    boolean fits(Step step, PgnToken number) {
        return fitsLikeliest(step, number) || possible.stream().anyMatch(counting -> fits(counting, step, number));
    }

    /** Whether it is, in the likeliest way of counting. Variations are too short to show another. */
    boolean fitsLikeliest(Step step, PgnToken number) {
        return fits(possible.get(0), step, number);
    }

    /** Whether the number is for the side to move, whatever its digits. */
    boolean fitsSide(Step step, PgnToken number) {
        return isPlace(possible.get(0), step, number);
    }

    /** Whether the number is that of a move which has been played by then. */
    boolean isBehind(Step step, PgnToken number) {
        return anchored && number.rank() < rank(step);
    }

    /** Whether moves are missing between a step and the number. */
    boolean isAhead(Step step, PgnToken number) {
        return anchored && number.rank() > rank(step);
    }

    /** Goes on from a number of the main line, and tells whether it left the likeliest way of counting standing. */
    boolean take(Step step, PgnToken number) {
        boolean expected = fitsLikeliest(step, number);
        boolean fits = expected || fits(step, number);
        for (int i = possible.size() - 1; i >= (expected ? 1 : 0); i--) {
            if (!(fits ? fits(possible.get(i), step, number) : isPlace(possible.get(i), step, number))) {
                possible.remove(i);
            }
        }
        if (!(fits && anchored) && number.number() > 0) {
            possible.replaceAll(old -> new Counting(old.unit(), old.first() + number.number() - due(old, step)));
            anchored = true;
        }
        return expected;
    }

    /** Notes a move of the main line that has no number, and tells whether any way of counting allows that. */
    boolean takeUnnumbered(Step step) {
        while (!possible.isEmpty()
                && needsNumber(possible.get(possible.size() - 1).unit(), step)) {
            possible.remove(possible.size() - 1);
        }
        boolean allowed = !possible.isEmpty();
        if (!allowed) {
            possible.add(FROM_ONE.get(0));
        }
        return allowed;
    }

    private static boolean needsNumber(Numbered unit, Step step) {
        return unit == Numbered.MOVES
                || (unit == Numbered.TURNS && step.position().startsTurn());
    }

    private boolean fits(Counting counting, Step step, PgnToken number) {
        return isPlace(counting, step, number)
                && (!anchored || number.number() == 0 || number.number() == due(counting, step));
    }

    private static boolean isPlace(Counting counting, Step step, PgnToken number) {
        return switch (counting.unit()) {
            case ROUNDS, PAIRS -> half(counting, step) == number.side().index();
            case TURNS, MOVES ->
                needsNumber(counting.unit(), step)
                        && (number.side() == Side.FIRST || step.position().sideToMove() == Side.SECOND);
        };
    }

    /** The {@linkplain PgnToken#rank rank} of the number that is due after a step. */
    private int rank(Step step) {
        return 2 * due(possible.get(0), step) + half(possible.get(0), step);
    }

    private int due(Counting counting, Step step) {
        return counting.first()
                + switch (counting.unit()) {
                    case ROUNDS -> (firstSide + step.turns()) / 2;
                    case PAIRS -> step.depth() / 2;
                    case TURNS -> step.turns();
                    case MOVES -> step.depth();
                };
    }

    /** 1 if the number that is due has three dots, and else 0. */
    private static int half(Counting counting, Step step) {
        return switch (counting.unit()) {
            case ROUNDS -> step.position().sideToMove().index();
            case PAIRS -> step.depth() % 2;
            case TURNS, MOVES -> 0;
        };
    }
}
