package etude.games.ataxx.view;

import etude.diagram.PieceCount;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** Each side's pieces, and the clock once the move limit comes into sight. */
public final class AtaxxCounts {
    private static final int CLOCK_WORTH_SHOWING = 20;

    private AtaxxCounts() {}

    public static List<PieceCount> of(AtaxxPosition position) {
        List<PieceCount> counts = new ArrayList<>();
        for (Side side : Side.values()) {
            String name = Ataxx.GAME.sideName(side);
            int pieces = position.count(side);
            counts.add(new PieceCount(
                    Ataxx.GAME.sideLetter(side),
                    Ataxx.piece(side),
                    name + " " + pieces,
                    Messages.get("ataxx.count.piecesTip", name, pieces),
                    PieceCount.Kind.PLAIN));
        }
        if (position.clock() >= CLOCK_WORTH_SHOWING && !position.rules().contains(Ataxx.NO_MOVE_LIMIT)) {
            counts.add(new PieceCount(
                    "clock",
                    null,
                    Messages.get("ataxx.count.clock", position.clock(), Ataxx.MOVE_LIMIT),
                    Messages.get("ataxx.count.clockTip", Ataxx.MOVE_LIMIT),
                    PieceCount.Kind.PLAIN));
        }
        return counts;
    }
}
