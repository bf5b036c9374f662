package etude.game;

/**
 * What is proven about a position, for the side to move.
 *
 * @param turns the winner's turns, counting one in progress; 0 without a win or loss, or if the game is over
 * @param shortest whether {@code turns} is proven to be the least; otherwise it is an upper bound
 */
public record Verdict(Kind kind, int turns, boolean shortest) {
    public static final Verdict UNKNOWN = new Verdict(Kind.UNKNOWN, 0, false);
    public static final Verdict DRAW = new Verdict(Kind.DRAW, 0, false);

    public enum Kind {
        WIN,
        LOSS,
        DRAW,
        UNKNOWN
    }

    public static Verdict win(int turns, boolean shortest) {
        return new Verdict(Kind.WIN, turns, shortest);
    }

    public static Verdict loss(int turns, boolean shortest) {
        return new Verdict(Kind.LOSS, turns, shortest);
    }

    /** The same verdict, as the other side sees it. */
    public Verdict opposite() {
        return switch (kind) {
            case WIN -> loss(turns, shortest);
            case LOSS -> win(turns, shortest);
            case DRAW, UNKNOWN -> this;
        };
    }

    public boolean isProven() {
        return kind != Kind.UNKNOWN;
    }

    public boolean isDecisive() {
        return kind == Kind.WIN || kind == Kind.LOSS;
    }
}
