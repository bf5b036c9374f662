package etude.idea;

/**
 * An idea's account of why one turn is better than another. Each lead is one short sentence about the position before the
 * turns, and about its own turn alone, so that it is whole where the other turn is a secret.
 *
 * @param weight how much it explains, on its game's own scale; below 1 it is not worth saying
 * @param ofWorse the lead when the worse turn is asked about
 * @param ofBetter the lead when the better turn is
 */
public record Finding(double weight, Sentence ofWorse, Sentence ofBetter, Evidence evidence) {
    /** A lighter finding is true, but seldom the whole cause. */
    public static final double LEAST_CAUSE = 1.9;

    boolean isSlight() {
        return weight < LEAST_CAUSE;
    }
}
