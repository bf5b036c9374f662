package etude.ui.solver;

import etude.ataxx.Ataxx;
import etude.game.Game;
import etude.game.Side;
import java.awt.Color;

/** The colour that stands for a side in bars and graphs. Like the pieces', it is the same in both themes. */
public final class SideColours {
    private static final Color RED = new Color(0xE0564C);
    private static final Color BLUE = new Color(0x2F6FC9);
    private static final Color WHITE = new Color(0xFAF8F2);
    private static final Color BLACK = new Color(0x45474D);

    private SideColours() {}

    public static Color of(Game game, Side side) {
        if (game.equals(Ataxx.GAME)) {
            return side == Side.FIRST ? RED : BLUE;
        }
        return side == Side.FIRST ? WHITE : BLACK;
    }
}
