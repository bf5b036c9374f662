package etude.analysis.engine;

import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code info} lines of one search by another program's engine. A score and its moves may come on separate
 * lines, in either order. A score that is only a bound is skipped with its moves. A mate becomes an estimate, since Etude
 * has not proven it.
 */
final class InfoReader {
    private static final int NOT_GIVEN = 0;

    private final Position position;

    /** The lines that have a score or moves and await the other half, by their rank. */
    private final Map<Integer, Fields> waiting = new HashMap<>();

    private int lastWaitingRank;

    /** Which half this engine sends first; null until it has sent one. */
    private @Nullable Boolean scoreComesFirst;

    // A line that leaves these out means the last that were given.
    private int depth;
    private long nodes;
    private long millis;

    /** What one line says. */
    private static final class Fields {
        int rank = NOT_GIVEN;
        int depth = NOT_GIVEN;
        boolean hasScore;
        boolean isBound;
        int score;
        List<Move> moves = List.of();
    }

    InfoReader(Position position) {
        this.position = position;
    }

    /** Takes the words after {@code info}. Empty unless they complete an exact score with its moves. */
    Optional<InfoLine> read(ProtocolLine words) {
        Fields line;
        try {
            line = fieldsOf(words);
        } catch (BadCommandException | NumberFormatException garbled) {
            return Optional.empty();
        }
        depth = line.depth == NOT_GIVEN ? depth : line.depth;
        if (line.hasScore && !line.moves.isEmpty()) {
            waiting.remove(line.rank);
            return joined(line, line);
        }
        return line.hasScore || !line.moves.isEmpty() ? readHalf(line) : Optional.empty();
    }

    /** The best move, with the last score if the engine gave that no moves. */
    Optional<InfoLine> finish(Move best) {
        Fields move = new Fields();
        move.moves = List.of(best);
        return Optional.ofNullable(waiting.getOrDefault(1, waiting.get(NOT_GIVEN)))
                .filter(half -> half.hasScore)
                .flatMap(score -> joined(score, move));
    }

    private Optional<InfoLine> readHalf(Fields half) {
        scoreComesFirst = Objects.requireNonNullElse(scoreComesFirst, half.hasScore);
        int rank = half.rank == NOT_GIVEN ? lastWaitingRank : waiting.containsKey(half.rank) ? half.rank : NOT_GIVEN;
        Fields earlier = waiting.get(rank);
        if (earlier != null && belongTogether(earlier, half)) {
            waiting.remove(rank);
            return half.hasScore ? joined(half, earlier) : joined(earlier, half);
        }
        waiting.put(half.rank, half);
        lastWaitingRank = half.rank;
        return Optional.empty();
    }

    private boolean belongTogether(Fields earlier, Fields later) {
        if (earlier.hasScore == later.hasScore) {
            return false;
        }
        boolean bothHaveDepths = earlier.depth != NOT_GIVEN && later.depth != NOT_GIVEN;
        return bothHaveDepths ? earlier.depth == later.depth : Objects.equals(scoreComesFirst, earlier.hasScore);
    }

    private Optional<InfoLine> joined(Fields score, Fields moves) {
        if (score.isBound || moves.isBound) {
            return Optional.empty();
        }
        return Optional.of(new InfoLine(
                Math.max(1, Math.max(score.rank, moves.rank)),
                new ScoredLine(moves.moves, score.score, Verdict.UNKNOWN),
                score.depth == NOT_GIVEN ? depth : score.depth,
                nodes,
                millis));
    }

    private Fields fieldsOf(ProtocolLine words) {
        Fields line = new Fields();
        while (words.hasNext()) {
            String word = words.keyword();
            switch (word) {
                case "multipv" -> line.rank = (int) words.number(word);
                case "depth" -> line.depth = (int) words.number(word);
                case "nodes" -> nodes = words.number(word);
                case "time" -> millis = words.number(word);
                case "score" -> readScore(words, line);
                case "lowerbound", "upperbound" -> line.isBound = true;
                case "pv" -> line.moves = legalMoves(words);
                case "string" -> words.rest();
                default -> {}
            }
        }
        return line;
    }

    /** Some engines give a bare number, with no {@code cp}. */
    private static void readScore(ProtocolLine words, Fields line) {
        String unit = words.keyword();
        if (unit.endsWith("bound")) {
            line.isBound = true;
            unit = words.keyword();
        }
        line.score = switch (unit) {
            case "cp" -> InfoLine.estimate(words.number(unit));
            case "mate" -> words.number(unit) > 0 ? Score.MAX_EVALUATION : -Score.MAX_EVALUATION;
            default -> InfoLine.estimate(Long.parseLong(unit));
        };
        line.hasScore = true;
    }

    /** Stops before the first word that is no legal move, which may begin the next field. */
    private List<Move> legalMoves(ProtocolLine words) {
        List<Move> moves = new ArrayList<>();
        Position reached = position;
        while (words.hasNext()) {
            try {
                Move move = reached.parseMove(words.peek());
                reached = reached.play(move);
                moves.add(move);
                words.next();
            } catch (NotationException illegal) {
                break;
            }
        }
        return moves;
    }
}
