package etude.search;

import java.util.function.BooleanSupplier;

/** Counts one thread's nodes, and tells it when to give up. */
public final class NodeBudget {
    /** Nodes between looks at the clock: few, since a prover's node on the largest board can take a millisecond. */
    private static final int POLL_INTERVAL = 16;

    private BooleanSupplier stop = () -> false;
    private long nodes;
    private long limit;
    private long nextPoll;
    private boolean spent;

    /** For other threads, and so a little behind. */
    private volatile long published;

    /** Allows that many more nodes, unless stopped sooner. */
    public void grant(long more, BooleanSupplier stopSignal) {
        stop = stopSignal;
        limit = nodes + Math.min(more, Long.MAX_VALUE - nodes);
        nextPoll = nodes;
        spent = false;
    }

    /** Counts a node, and returns whether the search must give up. */
    public boolean spend() {
        if (++nodes > nextPoll) {
            poll();
        }
        return spent;
    }

    private void poll() {
        published = nodes;
        spent |= nodes > limit || stop.getAsBoolean();
        nextPoll = Math.min(limit, nodes + POLL_INTERVAL);
    }

    public boolean isSpent() {
        return spent;
    }

    public long nodes() {
        return nodes;
    }

    public long publishedNodes() {
        return published;
    }
}
