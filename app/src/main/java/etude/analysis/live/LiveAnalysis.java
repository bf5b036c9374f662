package etude.analysis.live;

import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Move;
import etude.search.solver.Analysis;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What two searches of one position have found, made to agree: each fact has one figure, wherever it is shown.
 *
 * @param values null if the moves are not being valued
 */
public record LiveAnalysis(Analysis analysis, @Nullable MoveValues values) {
    /** Proofs pass both ways. Of two estimates the analysis's stands, since it is the deeper. */
    public static LiveAnalysis of(Analysis analysis, @Nullable MoveValues values) {
        // While pieces are laid out, both have their figures from one estimate.
        if (values == null || values.all().isEmpty() || values.position().isLayingOut()) {
            return new LiveAnalysis(analysis, values);
        }
        MoveValues known = values.sharpenedBy(analysis);
        Analysis sharper = values.sharpen(analysis);
        return new LiveAnalysis(sharper, ranked(known, linesOf(sharper)));
    }

    private static List<ValuedLine> linesOf(Analysis analysis) {
        return analysis.lines().stream()
                .map(line -> ValuedLine.of(analysis.position(), line))
                .toList();
    }

    private static MoveValues ranked(MoveValues known, List<ValuedLine> leading) {
        List<ValuedLine> estimates =
                leading.stream().filter(line -> !line.verdict().isProven()).toList();
        List<Move> order = leading.stream().map(LiveAnalysis::firstMove).toList();
        List<ValuedLine> lines = known.all().stream()
                .map(value -> agreeing(value.value(), estimates))
                .sorted(Comparator.comparingDouble((ValuedLine line) -> -line.chance())
                        .thenComparingInt(line -> line.verdict().isProven() || !order.contains(firstMove(line))
                                ? order.size()
                                : order.indexOf(firstMove(line))))
                .toList();
        return new MoveValues(
                known.position(),
                lines.stream()
                        .map(line -> MoveValue.against(lines.get(0), line))
                        .toList(),
                known.verdict());
    }

    /** A move that begins none of the best lines is no better than the last of them. */
    private static ValuedLine agreeing(ValuedLine value, List<ValuedLine> estimates) {
        if (value.verdict().isProven() || estimates.isEmpty()) {
            return value;
        }
        ValuedLine last = estimates.get(estimates.size() - 1);
        return estimates.stream()
                .filter(line -> firstMove(line).equals(firstMove(value)))
                .findFirst()
                .orElse(value.chance() > last.chance() ? last.seenIn(value.line()) : value);
    }

    private static Move firstMove(ValuedLine value) {
        return value.line().moves().get(0);
    }
}
