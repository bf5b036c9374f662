package etude.ui.setup;

import etude.game.Piece;
import etude.game.Setup;
import etude.game.Side;
import etude.study.Chapter;
import etude.ui.board.Mark;
import etude.ui.shell.Command;
import java.util.List;
import javax.swing.JComponent;

/** The part of set-up mode that is one game's own. It is asked only while the draft is of its game. */
interface GameTools {
    /** The palette's pieces, by rows. */
    List<List<Piece>> palette();

    /** A palette piece as the brush puts it down. */
    Piece asPainted(Piece piece);

    /** What the palette writes beside a piece, and what that means. */
    Count count(Piece piece);

    /** With {@code excess}, the number is of pieces too many. */
    record Count(int number, String meaning, boolean excess) {}

    /** The controls under the palette. */
    JComponent options();

    List<Command> commands();

    /** Brings the options up to date with the draft. */
    void refresh();

    /** The layouts that the game comes with. */
    List<Chapter> layouts();

    Setup random(int seed);

    Setup cleared();

    Setup withSideToMove(Side side);

    /** The cells that the draft's warnings speak of. */
    List<Mark> marks();
}
