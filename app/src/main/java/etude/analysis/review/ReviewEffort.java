package etude.analysis.review;

import etude.text.Messages;

/** How hard a review looks. It is counted in nodes, so that a review is the same on every machine. */
public enum ReviewEffort {
    QUICK(Messages.get("review.effortQuick"), 1_500_000),
    NORMAL(Messages.get("review.effortNormal"), 5_000_000),
    DEEP(Messages.get("review.effortDeep"), 40_000_000);

    /** Between these lengths the turns share the nodes, so that a game of either kind takes about as long. */
    private static final int FEWEST_TURNS = 25;

    private static final int MOST_TURNS = 150;

    private final String title;
    private final long nodesForGame;

    ReviewEffort(String title, long nodesForGame) {
        this.title = title;
        this.nodesForGame = nodesForGame;
    }

    @Override
    public String toString() {
        return title;
    }

    /** For the first look at each position of a game of that many turns. */
    long nodes(int turns) {
        return nodesForGame / Math.max(FEWEST_TURNS, Math.min(MOST_TURNS, turns));
    }
}
