package etude.search;

import etude.game.Board;
import java.util.OptionalDouble;

/**
 * What a game tells the solver beyond its rules. Except for the hash, the key and the shortfall, the game must not be over. The
 * estimates may be wrong; what {@link ProofBoard} says may not.
 */
public interface SearchBoard extends Board, ProofBoard {
    /** No position or move has more features. */
    int MAX_FEATURES = 333;

    /** May collide, so it serves estimates only. */
    long hash();

    default long hashAfter(int move) {
        make(move);
        long hash = hash();
        unmake();
        return hash;
    }

    /** Whether a code, perhaps remembered from another position, is a legal move here. */
    boolean isLegal(int move);

    /** How many of the last moves could be part of a circle, in a game of single moves that a circle draws in the end. */
    default int reversibleMoves() {
        return 0;
    }

    /** In a game that has been won, how far the margin falls short of the largest: 120 at most. */
    default int shortfall() {
        return 0;
    }

    /** An estimate for the side to move, on the scale of {@link Score}. */
    int evaluate();

    /** How far a search tends to move the estimate of such a position, in percent of the usual. Margins scale with it. */
    default int volatility() {
        return 100;
    }

    /**
     * The margin by which the side to move can expect to win, given a search's score for it here; negative for a loss.
     * Empty in a game without margins.
     */
    default OptionalDouble expectedMargin(int score) {
        return OptionalDouble.empty();
    }

    /**
     * Like {@link #generate}, but writes {@linkplain RankedMove ranked} moves, and may leave out those that rank more than
     * {@code margin} below the best.
     */
    int generateRanked(int[] ranked, int margin);

    /** Like {@link #generateRanked}, but a game may then rank the moves again, at more cost and more truly. */
    default int generateCloselyRanked(int[] ranked, int margin) {
        return generateRanked(ranked, margin);
    }

    /** Writes the inputs of the model's network for this position, which is past any laying out, and returns their number. */
    int features(int[] features);

    /** Which of the network's outputs judges this position. */
    int stage();

    /** Writes the features whose weights sum to a move's rank, and returns their number. */
    int moveFeatures(int move, int[] features);

    /** The same for a move's close rank. They are other features than those of its rank. */
    default int closeMoveFeatures(int move, int[] features) {
        return 0;
    }
}
