package etude.analysis.values;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Searches for lines that are long and sound enough to reason about. It starts from nothing and uses one thread, so
 * under a limit of nodes the same calls give the same answers on any machine.
 */
public final class LineSearch {
    /** Four turns to measure, and two to see whether a difference lasts. */
    public static final int TURNS = 6;

    /** A search has hardly looked at the last turns of its line. */
    private static final int SHALLOW_TURNS = 2;

    private static final double SEQUEL_SHARE = 1 / 16.0;
    private static final int TABLE_MEGABYTES = 16;

    private final Solver solver = new Solver(1, TABLE_MEGABYTES);
    private final SearchLimits limits;
    private final BooleanSupplier stop;

    /** @param limits for each position that is asked about */
    public LineSearch(SearchLimits limits, BooleanSupplier stop) {
        this.limits = limits.withExactMargin(true);
        this.stop = stop;
    }

    /** So many times the nodes and the time. No limit stays none, or as good as none. */
    public static SearchLimits scaled(SearchLimits limits, double times) {
        return limits.withNodes((long) Math.ceil(times * limits.nodes()))
                .withMillis((long) Math.ceil(times * limits.millis()));
    }

    /** Its one line goes on for {@link #TURNS}, or to the end of the game. */
    public Analysis analyse(Position position) {
        Analysis found = search(position, limits);
        ScoredLine best = found.best();
        List<Move> moves = playedOut(ValuedLine.of(found)).line().moves();
        ScoredLine longer = new ScoredLine(moves, best.score(), best.verdict(), best.margin());
        return new Analysis(position, List.of(longer), found.depth(), found.nodes(), found.millis());
    }

    /** What a turn is worth. One that is unfinished is finished in the best way. */
    public ValuedLine value(Line turn) {
        return ValuedLine.of(analyse(turn.end())).precededBy(turn);
    }

    /** The best few turns of those that lead elsewhere than this whole one. */
    public List<Line> alternativesTo(Line turn, int most) {
        return search(turn.start(), limits.withLines(most + 1).withProofs(SearchLimits.Proofs.OFF)).lines().stream()
                .map(line -> Line.firstTurnOf(turn.start(), line.moves()))
                .filter(other -> !other.end().equals(turn.end()))
                .limit(most)
                .toList();
    }

    /** The same value, on a line that goes on for {@link #TURNS}, or to the end of the game. */
    public ValuedLine playedOut(ValuedLine value) {
        Line line = value.line();
        if (!value.verdict().isProven() && !line.end().isOver()) {
            line = line.firstTurns(Math.max(1, line.turns().size() - SHALLOW_TURNS));
        }
        SearchLimits sequel = scaled(limits, SEQUEL_SHARE)
                .withProofs(value.verdict().isProven() ? SearchLimits.Proofs.FIRST : SearchLimits.Proofs.OFF)
                .withExactMargin(false);
        while (!line.end().isOver() && (line.turns().size() < TURNS || !line.endsTurn())) {
            line = line.then(ValuedLine.of(search(line.end(), sequel)).turn().moves());
        }
        return value.seenIn(line);
    }

    private Analysis search(Position position, SearchLimits within) {
        return solver.analyse(position, within, stop, unused -> {});
    }
}
