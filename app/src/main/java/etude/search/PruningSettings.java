package etude.search;

/**
 * How boldly the pruned search cuts in one game. Margins are on the scale of {@link Score}, and gaps on that of
 * {@link RankedMove}; 0 turns a technique off.
 *
 * @param aspiration half the width of an iteration's first window
 * @param staticMargin a node fails high unsearched if its estimate beats beta by this for each ply of depth
 * @param hopelessMargin a node loses a ply if its estimate trails alpha by this for each ply of depth
 * @param singularMargin the remembered move gains a ply if all others trail it by this
 * @param pruneGap at depth 1, a move is skipped if it ranks this far below the best
 * @param pruneGapPerPly what each further ply of depth adds to that gap
 * @param closeDepth from this depth on, the moves are ranked closely
 * @param closeGap how far past the pruning gap a move may rank and still be ranked closely
 * @param lateReduction hundredths of a ply that a move loses, times the logs of the depth and its place in the order
 * @param gapReduction hundredths of a ply that a move loses for each logit that it ranks below the best
 * @param historyGap the most that a move's record of cut-offs adds to its rank
 * @param replyGap the same for its record in reply to the last move
 * @param deficitGap hundredths of what a node's estimate trails alpha by that come off its pruning gap
 * @param hindsight the share of an estimate, in percent, that comes from the position before: their errors differ
 */
public record PruningSettings(
        int aspiration,
        int staticMargin,
        int hopelessMargin,
        int singularMargin,
        int pruneGap,
        int pruneGapPerPly,
        int closeDepth,
        int closeGap,
        int lateReduction,
        int gapReduction,
        int historyGap,
        int replyGap,
        int deficitGap,
        int hindsight) {

    /** Looks at next to nothing but the moves that rank highest. */
    public static final PruningSettings HASTY = new PruningSettings(0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
}
