package etude.analysis.engine;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

    /**
     * Reads another engine's line, after its {@code info}. Its mates become estimates, since Etude has not proven them,
     * and its moves are kept as far as they are legal. Empty if the line has no score or no moves, or is garbled.
     */
    static Optional<InfoLine> parse(ProtocolLine words, Position position) {
        long rank = 1;
        long depth = 0;
        long nodes = 0;
        long millis = 0;
        Optional<Integer> score = Optional.empty();
        List<Move> moves = List.of();
        try {
            while (words.hasNext()) {
                String word = words.keyword();
                switch (word) {
                    case "multipv" -> rank = words.number(word);
                    case "depth" -> depth = words.number(word);
                    case "nodes" -> nodes = words.number(word);
                    case "time" -> millis = words.number(word);
                    case "score" -> score = Optional.of(score(words));
                    case "pv" -> moves = legalMoves(words, position);
                    case "string" -> words.rest();
                    default -> {}
                }
            }
        } catch (BadCommandException | NumberFormatException garbled) {
            return Optional.empty();
        }
        if (score.isEmpty() || moves.isEmpty()) {
            return Optional.empty();
        }
        ScoredLine line = new ScoredLine(moves, score.get(), Verdict.UNKNOWN);
        return Optional.of(new InfoLine((int) rank, line, (int) depth, nodes, millis));
    }

    /** Some engines give a bare number, with no {@code cp}. */
    private static int score(ProtocolLine words) {
        String unit = words.keyword();
        return switch (unit) {
            case "cp" -> estimate(words.number(unit));
            case "mate" -> words.number(unit) > 0 ? Score.MAX_EVALUATION : -Score.MAX_EVALUATION;
            default -> estimate(Long.parseLong(unit));
        };
    }

    private static int estimate(long score) {
        return (int) Math.max(-Score.MAX_EVALUATION, Math.min(Score.MAX_EVALUATION, score));
    }

    private static List<Move> legalMoves(ProtocolLine words, Position start) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        while (words.hasNext()) {
            try {
                Move move = position.parseMove(words.next());
                position = position.play(move);
                moves.add(move);
            } catch (NotationException illegal) {
                break;
            }
        }
        return moves;
    }
}
