package etude.analysis.engine;

import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;

/**
 * One {@code info} line with a score and moves.
 *
 * @param rank 1 for the best line
 */
record InfoLine(int rank, ScoredLine line, int depth, long nodes, long millis) {
    static InfoLine of(Analysis analysis, int rank) {
        return new InfoLine(
                rank, analysis.lines().get(rank - 1), analysis.depth(), analysis.nodes(), analysis.millis());
    }

    /** Says {@code mate} only of what is proven. */
    String text() {
        StringBuilder text = new StringBuilder("info depth ").append(depth);
        text.append(" multipv ").append(rank).append(" score ");
        switch (line.verdict().kind()) {
            case WIN -> text.append("mate ").append(line.verdict().turns());
            case LOSS -> text.append("mate ").append(-line.verdict().turns());
            case DRAW -> text.append("cp 0");
            case UNKNOWN -> text.append("cp ").append(estimate(line.score()));
        }
        text.append(" time ").append(millis).append(" nodes ").append(nodes);
        text.append(" nps ").append(1000 * nodes / Math.max(1, millis)).append(" pv");
        line.moves().forEach(move -> text.append(' ').append(move.text()));
        return text.toString();
    }

    /** A score within the range of estimates. */
    static int estimate(long score) {
        return (int) Math.max(-Score.MAX_EVALUATION, Math.min(Score.MAX_EVALUATION, score));
    }
}
