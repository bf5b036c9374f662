package etude.idea;

import etude.game.Position;
import etude.game.Side;
import java.util.function.ToIntBiFunction;

/**
 * Something that can be counted for one side of a position.
 *
 * @param id its name in JSON and in the manual
 * @param moreIsGood for the side that has it
 */
public record Measure(String id, boolean moreIsGood, ToIntBiFunction<Position, Side> count) {
    /** 1 if the game is over and lost, else 0. */
    public static final Measure LOST = new Measure(
            "lost",
            false,
            (position, side) -> position.outcome()
                            .filter(end -> end.winner() == side.opponent())
                            .isPresent()
                    ? 1
                    : 0);

    public int of(Position position, Side side) {
        return count.applyAsInt(position, side);
    }
}
