package etude.analysis.live;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Reasons;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Move;
import etude.game.Verdict;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What two searches of one position have found, made to agree: each fact has one figure, wherever it is shown.
 *
 * @param values null if the moves are not being valued
 */
public record LiveAnalysis(Analysis analysis, @Nullable MoveValues values) {
    /** Proofs pass both ways. Of two estimates the analysis's stands, since it is the deeper. */
    public static LiveAnalysis of(Analysis analysis, @Nullable MoveValues values) {
        if (values == null || values.all().isEmpty()) {
            return new LiveAnalysis(analysis, values);
        }
        MoveValues known = values.sharpenedBy(analysis);
        Analysis sharper = values.sharpen(analysis);
        return new LiveAnalysis(sharper, ranked(known, linesOf(sharper)));
    }

    /** What a proven line, such as a review's, says of its start. */
    public static LiveAnalysis provenBy(ValuedLine best) {
        ScoredLine line = new ScoredLine(best.line().moves(), 0, best.verdict(), best.margin());
        return new LiveAnalysis(new Analysis(best.line().start(), List.of(line), 0, 0, 0), null);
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

    /** Explains a turn from this position, or with no moves the best, against the line that is shown as its rival. */
    public Explanation explain(Line turn, Explainer explainer, BooleanSupplier stop) {
        ValuedLine best = ValuedLine.of(analysis);
        Line bestTurn = best.turn();
        boolean isBest =
                bestTurn.end().equals(turn.end()) || Collections.indexOfSubList(bestTurn.moves(), turn.moves()) == 0;
        if (!isBest) {
            return explainer.compare(turn, best, stop);
        }
        return linesOf(analysis).stream()
                .skip(1)
                .findFirst()
                .map(runnerUp -> explainer.compare(best, runnerUp, stop))
                .orElseGet(() -> explainer.explain(bestTurn, stop));
    }

    /** An explanation with what is known here in place of its own figures for the same turns. */
    public Explanation update(Explanation explanation, Reasons reasons) {
        Optional<ValuedLine> ownFigures = figuresFor(explanation.played());
        Optional<ValuedLine> rivalFigures = figuresFor(explanation.rival());
        boolean both = ownFigures.isPresent() && rivalFigures.isPresent();
        ValuedLine played = updated(explanation.played(), ownFigures, both);
        ValuedLine rival = updated(explanation.rival(), rivalFigures, both);
        if (explanation.conclusion() != Explanation.Conclusion.THREAT
                && explanation.position().equals(analysis.position())
                && analysis.verdict().isProven()) {
            ValuedLine best = ValuedLine.of(analysis);
            boolean lost = analysis.verdict().kind() == Verdict.Kind.LOSS;
            boolean playedBest = best.turn().end().equals(played.turn().end());
            played = lost ? played.lostWithin(best.verdict().turns()) : played;
            rival = lost ? rival.lostWithin(best.verdict().turns()) : rival;
            // A turn that is not proven too may yet be as good as the best, which is no reason to call it worse.
            rival = !playedBest
                            && (played.verdict().isProven() || explanation.conclusion() == Explanation.Conclusion.WORSE)
                    ? valueOfTurn(best, rival)
                    : rival;
        }
        if (played.equals(explanation.played()) && rival.equals(explanation.rival())) {
            return explanation;
        }
        return switch (explanation.conclusion()) {
            case WORSE, BEST, EQUAL -> Explanation.of(played, rival, reasons);
            case FORCED, THREAT -> new Explanation(explanation.conclusion(), played, rival, explanation.reasons());
        };
    }

    /** The best line with its first turn's own count of turns. Until that is known, the rival stays. */
    private ValuedLine valueOfTurn(ValuedLine best, ValuedLine rival) {
        if (!best.playsForMargin()) {
            return best;
        }
        return Stream.concat(findings(), Stream.of(rival))
                .filter(found -> found.verdict().isProven() && found.turn().equals(best.turn()))
                .findFirst()
                .orElse(rival);
    }

    /** An estimate is taken only with its rival's, since figures from two searches do not compare; the line stays. */
    private static ValuedLine updated(ValuedLine own, Optional<ValuedLine> figures, boolean withRival) {
        return figures.map(found -> found.verdict().isProven()
                        ? found
                        : withRival && !own.verdict().isProven() ? found.seenIn(own.line()) : own)
                .orElse(own);
    }

    /** What is known of a line's first turn, if that starts at, passes or ends at this position. */
    private Optional<ValuedLine> figuresFor(ValuedLine value) {
        Line turn = value.turn();
        return IntStream.rangeClosed(0, turn.moves().size())
                .mapToObj(length -> new Line(turn.start(), turn.moves().subList(0, length)))
                .filter(lead ->
                        lead.end().equals(analysis.position()) && !lead.end().isOver())
                .flatMap(lead -> findings().map(found -> found.precededBy(lead)))
                .filter(found -> found.turn().end().equals(turn.end()))
                .findFirst();
    }

    private Stream<ValuedLine> findings() {
        return Stream.concat(
                linesOf(analysis).stream().filter(line -> !line.playsForMargin()),
                values == null ? Stream.empty() : values.all().stream().map(MoveValue::value));
    }
}
