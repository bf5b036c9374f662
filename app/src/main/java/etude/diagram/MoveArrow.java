package etude.diagram;

import etude.game.Line;
import etude.game.Move;
import etude.game.Setup;
import etude.game.Side;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A move that is pointed out. One with no origin shows as a faint piece in a ring, and a pass is not drawn.
 *
 * @param heads its place in its turn, from 1
 * @param mover null for the side to move or, in a threat or refutation, its opponent
 */
public record MoveArrow(
        Move move, Role role, int heads, @Nullable Side mover) {
    public enum Role {
        BEST,
        ALTERNATIVE,
        /** A move of the side that is not to move. */
        THREAT,
        /** The turn that an explanation is about. */
        PLAYED,
        /** The turn that it is set against. */
        BETTER,
        /** The reply that punishes the played turn. */
        REFUTATION
    }

    /** The arrows for the actions of one turn. */
    public static List<MoveArrow> ofTurn(List<Move> turn, Role role) {
        return of(turn, role, null);
    }

    /** The arrows for a line's first turn. The line need not start from the position shown. */
    public static List<MoveArrow> ofTurn(Line line, Role role) {
        return of(line.firstTurn().moves(), role, line.mover());
    }

    private static List<MoveArrow> of(List<Move> turn, Role role, @Nullable Side mover) {
        List<Move> drawn = turn.stream().filter(move -> !move.isPass()).toList();
        return IntStream.range(0, drawn.size())
                .mapToObj(i -> new MoveArrow(drawn.get(i), role, i + 1, mover))
                .toList();
    }

    Side moverIn(Setup setup) {
        boolean reply = role == Role.THREAT || role == Role.REFUTATION;
        return mover != null ? mover : reply ? setup.sideToMove().opponent() : setup.sideToMove();
    }
}
