package etude.search.proof;

import etude.game.Margin;
import etude.game.Move;
import etude.game.Verdict;
import java.util.List;

/**
 * All that is proven of one position so far, for the side to move.
 *
 * @param line shows the verdict, and holds at least its first turn; empty without one
 * @param low the margin is no less; like {@code high}, it means nothing in a game without margins
 * @param marginLine in which each side secures its bound; empty if none has been found
 */
public record Proof(Verdict verdict, List<Move> line, int low, int high, List<Move> marginLine) {
    public static Proof nothing(int mostMargin) {
        return new Proof(Verdict.UNKNOWN, List.of(), -mostMargin, mostMargin, List.of());
    }

    boolean isExact() {
        return low == high;
    }

    /** Whether the verdict can become no sharper. */
    boolean isSettled() {
        return verdict.shortest() || verdict.kind() == Verdict.Kind.DRAW;
    }

    /** Takes the verdict and its line if they say more than the present ones. */
    Proof with(Verdict found, List<Move> foundLine) {
        boolean sharper = found.shortest() || found.turns() < verdict.turns();
        boolean news = found.isProven() && !isSettled() && (!verdict.isProven() || sharper);
        return news ? new Proof(found, foundLine, low, high, marginLine) : this;
    }

    /** Narrower bounds outdate the margin's line. */
    Proof within(int least, int most) {
        return least <= low && most >= high
                ? this
                : new Proof(verdict, line, Math.max(low, least), Math.min(high, most), List.of());
    }

    Proof withMarginLine(List<Move> moves) {
        return new Proof(verdict, line, low, high, moves);
    }

    /** All that this and another thread's proof show. */
    Proof and(Proof other) {
        Proof both = with(other.verdict, other.line).within(other.low, other.high);
        boolean fits = both.low == other.low && both.high == other.high && !other.marginLine.isEmpty();
        return both.marginLine.isEmpty() && fits ? both.withMarginLine(other.marginLine) : both;
    }

    /** The margin that an estimate leaves possible. */
    public Margin margin(double expected) {
        return new Margin((int) Math.max(low, Math.min(high, Math.round(expected))), isExact());
    }
}
