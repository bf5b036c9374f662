package etude.game;

/**
 * In a game that is decided by counting: one side's pieces less the other's at the end, when both play for it.
 *
 * @param exact whether it is proven; otherwise it is an estimate
 */
public record Margin(int pieces, boolean exact) {
    public static Margin exactly(int pieces) {
        return new Margin(pieces, true);
    }

    public static Margin about(int pieces) {
        return new Margin(pieces, false);
    }

    /** Whether one side is proven to end with no piece, which is worth the most that the position's board allows. */
    public boolean isWipeOut(Position position) {
        return exact && pieces != 0 && Math.abs(pieces) == position.board().mostMargin();
    }

    /** The same margin, as the other side sees it. */
    public Margin opposite() {
        return new Margin(-pieces, exact);
    }
}
