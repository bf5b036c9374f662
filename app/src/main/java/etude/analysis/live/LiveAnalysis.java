package etude.analysis.live;

import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import etude.search.solver.TurnImages;
import java.util.ArrayList;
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
        return new LiveAnalysis(sharper, ranked(known, linesOf(sharper, known)));
    }

    /** The best lines. The solver leaves out their mirror images, so each is followed by those of the values, with its figures. */
    private static List<ValuedLine> linesOf(Analysis analysis, MoveValues known) {
        Position position = analysis.position();
        TurnImages images = new TurnImages(position);
        List<ValuedLine> lines = new ArrayList<>();
        for (ScoredLine scored : analysis.lines()) {
            ValuedLine line = ValuedLine.of(position, scored);
            Move first = firstMove(line);
            List<Position> ends = images.after(List.of(first));
            lines.add(line);
            known.all().stream()
                    .filter(value -> ends.size() > 1 && !value.move().equals(first))
                    .filter(value -> ends.contains(position.play(value.move())))
                    .forEach(image -> lines.add(line.seenIn(image.value().line())));
        }
        return lines;
    }

    private static MoveValues ranked(MoveValues known, List<ValuedLine> leading) {
        List<Move> order = leading.stream().map(LiveAnalysis::firstMove).toList();
        List<ValuedLine> lines = known.all().stream()
                .map(value -> agreeing(value.value(), leading))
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

    /** A move that begins none of the best lines is no better than the last of their estimates. */
    private static ValuedLine agreeing(ValuedLine value, List<ValuedLine> leading) {
        if (value.verdict().isProven()) {
            return value;
        }
        for (ValuedLine line : leading) {
            if (firstMove(line).equals(firstMove(value)) && line.verdict().kind() != Verdict.Kind.LOSS) {
                // A proof is true of its own line, which an image's need not follow.
                return line.verdict().isProven() ? value : line;
            }
        }
        return leading.stream()
                .filter(line -> !line.verdict().isProven())
                .reduce((one, later) -> later)
                .filter(last -> value.chance() > last.chance())
                .map(last -> last.seenIn(value.line()))
                .orElse(value);
    }

    private static Move firstMove(ValuedLine value) {
        return value.line().moves().get(0);
    }
}
