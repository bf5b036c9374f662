package etude.games.tzaar.ideas;

import etude.games.tzaar.board.PieceType;
import etude.idea.Measure;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** What the reasons of TZAAR count. */
final class TzaarMeasures {
    static final Measure TALLEST = measure("tallest", Stacks::tallest);

    /** The pieces in stacks of two or more. */
    static final Measure STACKED = measure(
            "stacked",
            stacks -> stacks.where(stack -> stack.height() > 1).stream()
                    .mapToInt(point -> stacks.at(point).height())
                    .sum());

    static final Measure CAPTURES = measure("captures", Stacks::captures);

    /** The enemy stacks that its tallest could capture, or any of them if several are as tall. */
    static final Measure TARGETS = measure("targets", stacks -> (int) stacks.towers().stream()
            .flatMap(tower -> stacks.targetsOf(tower).stream())
            .distinct()
            .count());

    /** The captures that its stacks of two or more could make. */
    static final Measure STACK_CAPTURES = measure(
            "stack-captures",
            stacks -> stacks.where(stack -> stack.height() > 1).stream()
                    .mapToInt(point -> stacks.targetsOf(point).size())
                    .sum());

    /** The height of the tallest stack of two or more that the enemy could capture. */
    static final Measure TALLEST_ATTACKED = new Measure("tallest-attacked", false, (position, side) -> {
        Stacks stacks = Stacks.of(position, side);
        return stacks.attackedStacks().stream()
                .mapToInt(point -> stacks.at(point).height())
                .max()
                .orElse(0);
    });

    /** Those that say something of any position. */
    static final List<Measure> GENERAL = List.of(
            TALLEST,
            tops(PieceType.TZAAR),
            tops(PieceType.TZARRA),
            tops(PieceType.TOTT),
            CAPTURES,
            STACKED,
            STACK_CAPTURES);

    private TzaarMeasures() {}

    /** The stacks with that type on top. */
    static Measure tops(PieceType type) {
        return measure(type.title().toLowerCase(Locale.ROOT) + "s", stacks -> stacks.count(type));
    }

    /** The height of the tallest stack with that type on top. */
    static Measure tallestOf(PieceType type) {
        return measure("tallest-" + type.title().toLowerCase(Locale.ROOT), stacks -> stacks.tallest(type));
    }

    private static Measure measure(String id, ToIntFunction<Stacks> count) {
        return new Measure(id, true, (position, side) -> count.applyAsInt(Stacks.of(position, side)));
    }
}
