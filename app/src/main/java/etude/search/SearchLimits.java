package etude.search;

/**
 * When an analysis ends, and how much it reports. It also ends when its caller stops it, or nothing is left to find.
 *
 * @param depth in actions
 * @param lines how many best lines, of which no two begin with the same turn or with images of each other
 * @param exactMargin whether to go on after the verdict until the margin is exact, in a game that has one
 */
public record SearchLimits(long millis, long nodes, int depth, int lines, Proofs proofs, boolean exactMargin) {
    public static final int MAX_DEPTH = 100;

    /** One line, until it is stopped or has a proof with the least N. */
    public static final SearchLimits NONE =
            new SearchLimits(Long.MAX_VALUE, Long.MAX_VALUE, MAX_DEPTH, 1, Proofs.SHORTEST, false);

    /** How much the prover takes part. */
    public enum Proofs {
        /** Not at all: for playing, where only the move counts. */
        OFF,
        /** The analysis ends at the first proof. */
        FIRST,
        /** The analysis goes on until N is the least. */
        SHORTEST
    }

    public SearchLimits {
        if (lines < 1 || depth < 1) {
            throw new IllegalArgumentException("lines and depth must be at least 1");
        }
        depth = Math.min(depth, MAX_DEPTH);
    }

    public SearchLimits(long millis, long nodes, int depth, int lines, Proofs proofs) {
        this(millis, nodes, depth, lines, proofs, false);
    }

    public SearchLimits withMillis(long changed) {
        return new SearchLimits(changed, nodes, depth, lines, proofs, exactMargin);
    }

    public SearchLimits withNodes(long changed) {
        return new SearchLimits(millis, changed, depth, lines, proofs, exactMargin);
    }

    public SearchLimits withDepth(int changed) {
        return new SearchLimits(millis, nodes, changed, lines, proofs, exactMargin);
    }

    public SearchLimits withLines(int changed) {
        return new SearchLimits(millis, nodes, depth, changed, proofs, exactMargin);
    }

    public SearchLimits withProofs(Proofs changed) {
        return new SearchLimits(millis, nodes, depth, lines, changed, exactMargin);
    }

    public SearchLimits withExactMargin(boolean changed) {
        return new SearchLimits(millis, nodes, depth, lines, proofs, changed);
    }
}
