package etude.format.movetext;

import etude.format.record.TreeDraft.Step;

/** Decides which tokens are prose. It is asked during the replay, since the answer depends on the position. */
public interface ProseFilter {
    /**
     * Whether the token at an index is part of a comment. It is asked once for each token, in order.
     *
     * @param step where the token's line of play has come to
     * @param begun whether that line has a move yet
     */
    boolean isProse(int index, Step step, boolean mainLine, boolean begun);
}
