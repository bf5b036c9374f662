package etude.format.movetext;

import etude.format.record.TreeDraft.Step;
import etude.game.Position;
import etude.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks a game's move numbers against its moves. People and programs count in different ways, and each number of the main
 * line rules out the ways that it does not fit.
 */
public final class MoveNumbers {
    /** The units that are numbered, the most usual first. */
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
    private boolean firstNumberKnown;

    /** A usual start is move 1; from any other, the first number may be any. */
    MoveNumbers(Position start, boolean usualStart) {
        firstSide = start.sideToMove().index();
        firstNumberKnown = usualStart;
    }

    /** Whether the number can be that of the move after a step. */
    public boolean fits(Step step, Token number) {
        return fitsLikeliest(step, number) || possible.stream().anyMatch(counting -> fits(counting, step, number));
    }

    /** As {@link #fits}, but only in the likeliest way of counting. Variations are too short to show another. */
    public boolean fitsLikeliest(Step step, Token number) {
        return fits(possible.get(0), step, number);
    }

    /** Whether the number is for the side to move, whatever its digits. */
    boolean fitsSide(Step step, Token number) {
        return isPlace(possible.get(0), step, number);
    }

    /** Whether the number is that of a move which has been played by then. */
    public boolean isBehind(Step step, Token number) {
        return firstNumberKnown && number.rank() < rank(step);
    }

    /** Whether moves are missing between a step and the number. */
    public boolean isAhead(Step step, Token number) {
        return firstNumberKnown && number.rank() > rank(step);
    }

    /** Drops the ways of counting that a number of the main line rules out. Returns whether the likeliest fitted. */
    boolean take(Step step, Token number) {
        boolean expected = fitsLikeliest(step, number);
        boolean fits = expected || fits(step, number);
        for (int i = possible.size() - 1; i >= (expected ? 1 : 0); i--) {
            if (!(fits ? fits(possible.get(i), step, number) : isPlace(possible.get(i), step, number))) {
                possible.remove(i);
            }
        }
        if (!(fits && firstNumberKnown) && number.number() > 0) {
            possible.replaceAll(old -> new Counting(old.unit(), old.first() + number.number() - due(old, step)));
            firstNumberKnown = true;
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

    private boolean fits(Counting counting, Step step, Token number) {
        return isPlace(counting, step, number)
                && (!firstNumberKnown || number.number() == 0 || number.number() == due(counting, step));
    }

    private static boolean isPlace(Counting counting, Step step, Token number) {
        return switch (counting.unit()) {
            case ROUNDS, PAIRS -> half(counting, step) == number.side().index();
            case TURNS, MOVES ->
                needsNumber(counting.unit(), step)
                        && (number.side() == Side.FIRST || step.position().sideToMove() == Side.SECOND);
        };
    }

    /** The {@linkplain Token#rank rank} of the number that is due after a step. */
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
