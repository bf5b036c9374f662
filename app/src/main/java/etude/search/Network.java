package etude.search;

/**
 * The arithmetic that judges a position.
 *
 * <p>For each view of the position it adds up a row of numbers for each feature. A negative sum then counts as nothing,
 * and a positive one as half its square up to the {@link #KNEE}, from where it grows in a straight line. The first sum
 * alone counts as it is, so that even positions still differ. The results are weighed by the stage of the game, and
 * added over all views. Every implementation gives the same integers, so that a review repeats on any machine.
 */
public interface Network {
    /** What stands for 1.0 in a row, and in an output weight. */
    int ROW_UNIT = 512;

    int OUTPUT_UNIT = 1024;

    int KNEE = 2;

    /** Squares lose this many bits before they are weighed, so that the total fits in an int. */
    int DROPPED_BITS = 8;

    /** What stands for 1.0 in the result. */
    int LOGIT_UNIT = ((2 * ROW_UNIT * ROW_UNIT) >> DROPPED_BITS) * OUTPUT_UNIT;

    /** The log-odds that the side to move wins. */
    int logit(int[] features, int size, int stage);
}
