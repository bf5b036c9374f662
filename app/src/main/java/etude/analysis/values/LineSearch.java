package etude.analysis.values;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Optional;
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

    private static final double CONTINUATION_SHARE = 1 / 16.0;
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

    /** A new one, with so many times the limits. */
    public LineSearch withEffort(double times) {
        return new LineSearch(scaled(limits, times), stop);
    }

    /**
     * Its one line goes on for {@link #TURNS}, or to the end of the game. Its verdict is true both of the position and of
     * that line's first turn.
     */
    public Analysis analyse(Position position) {
        Analysis found = valueOfPosition(position);
        ValuedLine best = ValuedLine.of(found);
        if (!best.playsForMargin()) {
            return found;
        }
        Verdict ofPosition = best.verdict();
        Verdict ofTurn = value(best.turn()).verdict();
        if (ofPosition.kind() == Verdict.Kind.WIN && ofTurn.kind() != Verdict.Kind.WIN) {
            return lengthened(search(position, limits.withExactMargin(false)));
        }
        Verdict ofBoth = new Verdict(
                ofPosition.kind(),
                ofPosition.kind() == Verdict.Kind.WIN ? ofTurn.turns() : ofPosition.turns(),
                ofPosition.shortest() && ofPosition.turns() == ofTurn.turns());
        ScoredLine line = new ScoredLine(best.line().moves(), found.best().score(), ofBoth, best.margin());
        return new Analysis(position, List.of(line), found.depth(), found.nodes(), found.millis());
    }

    /** A known line, with its first turn's own count of turns where it {@linkplain ValuedLine#playsForMargin may lack it}. */
    public ValuedLine recounted(ValuedLine known) {
        Verdict own = known.playsForMargin() ? value(known.turn()).verdict() : Verdict.UNKNOWN;
        return own.isProven() ? known.withProof(own) : known;
    }

    private Analysis valueOfPosition(Position position) {
        return lengthened(search(position, limits));
    }

    private Analysis lengthened(Analysis found) {
        ScoredLine best = found.best();
        List<Move> moves = playedOut(ValuedLine.of(found)).line().moves();
        ScoredLine longer = new ScoredLine(moves, best.score(), best.verdict(), best.margin());
        return new Analysis(found.position(), List.of(longer), found.depth(), found.nodes(), found.millis());
    }

    /** What a turn is worth. One that is unfinished is finished in the best way. */
    public ValuedLine value(Line turn) {
        return ValuedLine.of(turn.isEmpty() ? analyse(turn.end()) : valueOfPosition(turn.end()))
                .precededBy(turn);
    }

    /** The best turn of those that lead elsewhere than this whole one. */
    public Optional<Line> alternativeTo(Line turn) {
        return bestLines(turn.start(), 2).stream()
                .map(ValuedLine::turn)
                .filter(other -> !other.end().equals(turn.end()))
                .findFirst();
    }

    /** The best few turns, by estimates alone, with lines as long as the search left them. */
    public List<ValuedLine> bestLines(Position position, int most) {
        return search(position, limits.withLines(most).withProofs(SearchLimits.Proofs.OFF)).lines().stream()
                .map(line -> ValuedLine.of(position, line))
                .toList();
    }

    /** The same value, on a line that goes on to the end of the game if a win or a loss is proven. */
    public ValuedLine toTheEnd(ValuedLine value) {
        Line line = value.line();
        SearchLimits proving = limits.withProofs(SearchLimits.Proofs.FIRST).withExactMargin(false);
        while (value.verdict().isDecisive() && !line.end().isOver() && !stop.getAsBoolean()) {
            ValuedLine rest = ValuedLine.of(search(line.end(), proving));
            line = line.then((rest.verdict().isDecisive() ? rest.line() : rest.turn()).moves());
        }
        return value.seenIn(line);
    }

    /** The same value, on a line that goes on for {@link #TURNS}, or to the end of the game. */
    public ValuedLine playedOut(ValuedLine value) {
        Line line = value.line();
        if (!value.verdict().isProven() && !endsAsExpected(value)) {
            line = line.firstTurns(Math.max(1, line.turns().size() - SHALLOW_TURNS));
        }
        SearchLimits continuation = scaled(limits, CONTINUATION_SHARE)
                .withProofs(value.verdict().isProven() ? SearchLimits.Proofs.FIRST : SearchLimits.Proofs.OFF)
                .withExactMargin(false);
        while (!line.end().isOver() && (line.turns().size() < TURNS || !line.endsTurn())) {
            line = line.then(
                    ValuedLine.of(search(line.end(), continuation)).turn().moves());
        }
        return value.seenIn(line);
    }

    /** A line that the underdog wins has gone wrong near its end. */
    private static boolean endsAsExpected(ValuedLine value) {
        Line line = value.line();
        return line.end().isOver()
                && (line.turns().size() <= SHALLOW_TURNS || line.endsInWin() == value.chance() > 0.5);
    }

    private Analysis search(Position position, SearchLimits within) {
        return solver.analyse(position, within, stop, unused -> {});
    }
}
