package etude.text;

import etude.game.NotationException;

/** The words with which the rules of either game refuse a move. */
public final class IllegalMoves {
    private IllegalMoves() {}

    public static NotationException illegal(String move, String reason) {
        return new NotationException(Messages.get("board.illegalMove", move, reason));
    }

    public static NotationException noCell(String name) {
        return new NotationException(Messages.get("reading.record.noCell", NotationException.quote(name)));
    }
}
