package etude.game;

/** One of the two players. {@code FIRST} moves first from the usual start. */
public enum Side {
    FIRST,
    SECOND;

    public Side opponent() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** 0 or 1, as a {@link Board} numbers the sides. */
    public int index() {
        return this == FIRST ? 0 : 1;
    }

    public static Side of(int index) {
        return index == 0 ? FIRST : SECOND;
    }
}
