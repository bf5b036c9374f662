package etude.puzzle.mine;

import etude.study.PuzzleSpec.Goal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of puzzle that can be mined for, the hardest to come by first. */
public enum PuzzleKind {
    /** In 3 or more. */
    LONG_WIN(35),
    /** One, or a run. */
    BEST_TURN(45),
    DEFENCE(12),
    WIN_IN_2(25),
    WIN_IN_1(8);

    /** Of a mixed pack. They add up to more than the whole, so that a kind that is rare in one game does not hold up its pack. */
    private final int percent;

    PuzzleKind(int percent) {
        this.percent = percent;
    }

    static PuzzleKind of(Goal goal, int turns) {
        return switch (goal) {
            case DEFEND -> DEFENCE;
            case BEST -> BEST_TURN;
            case WIN -> turns > 2 ? LONG_WIN : turns == 2 ? WIN_IN_2 : WIN_IN_1;
        };
    }

    public static Optional<PuzzleKind> withId(String id) {
        return Arrays.stream(values()).filter(kind -> kind.id().equals(id)).findFirst();
    }

    /** Its name on the command line, such as {@code long-win}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int shareOf(int size) {
        return (int) (((long) size * percent + 99) / 100);
    }
}
