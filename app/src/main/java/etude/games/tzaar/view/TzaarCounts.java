package etude.games.tzaar.view;

import etude.diagram.PieceCount;
import etude.game.Piece;
import etude.game.Side;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.text.Messages;
import java.util.Arrays;
import java.util.List;

/** Each side's stacks by type, with a warning at the last one; during placement, the pieces still to be placed. */
public final class TzaarCounts {
    private TzaarCounts() {}

    public static List<PieceCount> of(TzaarPosition position) {
        return Arrays.stream(Side.values())
                .flatMap(side -> PieceType.ALL.stream().map(kind -> count(position, side, kind)))
                .toList();
    }

    private static PieceCount count(TzaarPosition position, Side side, PieceType kind) {
        boolean placing = position.phase() == Phase.PLACE;
        int number = placing ? position.inBox(side, kind) : position.tops(side, kind);
        String id = Tzaar.GAME.sideLetter(side) + "." + kind.letter();
        Piece piece = kind.piece(side, 1);
        String name = Tzaar.GAME.sideName(side);
        if (placing) {
            String tip = number == 1
                    ? Messages.get("tzaar.count.lastInBox", name, kind.index(), kind.letter())
                    : Messages.get("tzaar.count.inBox", name, kind.index(), number, kind.letter());
            return new PieceCount(id, piece, Integer.toString(number), tip, PieceCount.Kind.RESERVE);
        }
        return number == 1
                ? new PieceCount(
                        id,
                        piece,
                        "1!",
                        Messages.get("tzaar.count.lastStack", name, kind.index()),
                        PieceCount.Kind.CRITICAL)
                : new PieceCount(
                        id,
                        piece,
                        Integer.toString(number),
                        Messages.get("tzaar.count.stacks", name, kind.index(), number),
                        PieceCount.Kind.PLAIN);
    }
}
