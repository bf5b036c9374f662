package etude.games.ataxx.evaluation;

/** What a model is shown of the position that one board stands in. */
sealed interface PositionFeatures permits AnyBoardFeatures, OpenBoardFeatures {
    /** Returns how many it wrote. */
    int write(int[] features);
}
