package etude.game;

/** A move packed for a {@link Board}: two numbers below 126 whose meaning is the game's. */
public final class MoveCode {
    /** Every code is below this. */
    public static final int LIMIT = 1 << 14;

    public static final int PASS = LIMIT - 1;

    /** Stands for no move. */
    public static final int NONE = LIMIT - 2;

    private MoveCode() {}

    public static int of(int from, int to) {
        return from << 7 | to;
    }

    public static int from(int move) {
        return move >>> 7;
    }

    public static int to(int move) {
        return move & 127;
    }
}
