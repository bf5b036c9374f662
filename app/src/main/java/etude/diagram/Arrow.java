package etude.diagram;

import etude.game.Move;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A move that the solver points out. A pass is not drawn.
 *
 * @param number its place in a turn of several actions, from 1; 0 if it stands alone
 */
public record Arrow(Move move, Role role, int number) {
    public enum Role {
        BEST,
        ALTERNATIVE,
        /** A move of the side that is not to move. */
        THREAT
    }

    /** The arrows for the actions of one turn. */
    public static List<Arrow> ofTurn(List<Move> turn, Role role) {
        List<Move> drawn = turn.stream().filter(move -> !move.isPass()).toList();
        return IntStream.range(0, drawn.size())
                .mapToObj(i -> new Arrow(drawn.get(i), role, drawn.size() > 1 ? i + 1 : 0))
                .toList();
    }
}
