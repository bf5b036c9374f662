package etude.analysis.values;

import etude.game.Line;
import etude.game.Margin;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.solver.Analysis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * The value of every legal action of a position.
 *
 * @param all the best first; empty if the game is over
 * @param verdict what is proven of the position itself
 */
public record MoveValues(Position position, List<MoveValue> all, Verdict verdict) {
    /** The most that an estimate may promise in a position that is proven drawn. */
    private static final double BELOW_DRAW = 0.499;

    public MoveValues {
        all = List.copyOf(all);
    }

    /** @param known a verdict on the position that was proven apart from the lines, which agree with it */
    static MoveValues of(Position position, List<ValuedLine> lines, Verdict known) {
        List<ValuedLine> sorted = lines.stream().sorted(bestFirst(lines)).toList();
        List<MoveValue> all = sorted.stream()
                .map(line -> MoveValue.against(sorted.get(0), line))
                .toList();
        return new MoveValues(position, all, known.shortest() || lines.isEmpty() ? known : verdictOf(sorted));
    }

    /** Proofs go by their margins once all are exact, and until then by their turns. Ties keep their order. */
    private static Comparator<ValuedLine> bestFirst(List<ValuedLine> lines) {
        boolean counted = lines.stream()
                .allMatch(line ->
                        !line.verdict().isDecisive() || line.exactMargin().isPresent());
        return Comparator.comparingDouble((ValuedLine line) -> -line.chance())
                .thenComparingInt(line ->
                        counted ? -line.exactMargin().map(Margin::pieces).orElse(0) : 0)
                .thenComparingInt(
                        line -> line.verdict().turns() * (line.verdict().kind() == Verdict.Kind.WIN ? 1 : -1));
    }

    private static Verdict verdictOf(List<ValuedLine> sorted) {
        List<Verdict> verdicts = sorted.stream().map(ValuedLine::verdict).toList();
        Verdict.Kind kind = verdicts.get(0).kind();
        IntSummaryStatistics turns = verdicts.stream()
                .filter(one -> one.kind() == kind)
                .mapToInt(Verdict::turns)
                .summaryStatistics();
        return switch (kind) {
            case WIN -> Verdict.win(turns.getMin(), turns.getMin() == 1);
            case LOSS -> Verdict.loss(turns.getMax(), verdicts.contains(Verdict.loss(turns.getMax(), true)));
            case DRAW -> verdicts.stream().allMatch(Verdict::isProven) ? Verdict.DRAW : Verdict.UNKNOWN;
            case UNKNOWN -> Verdict.UNKNOWN;
        };
    }

    public Optional<MoveValue> valueOf(Move move) {
        return all.stream().filter(value -> value.move().equals(move)).findFirst();
    }

    /** These values, with all that an analysis of the same position has proven. */
    public MoveValues sharpenedBy(Analysis analysis) {
        if (!analysis.verdict().isProven()) {
            return this;
        }
        ValuedLine proof = ValuedLine.of(analysis);
        List<ValuedLine> lines =
                all.stream().map(value -> sharpened(value, proof)).toList();
        MoveValues sharper = of(position, lines, verdict.shortest() ? verdict : proof.verdict());
        return sharper.verdict.isProven() ? sharper : new MoveValues(position, sharper.all, proof.verdict());
    }

    private static ValuedLine sharpened(MoveValue move, ValuedLine proof) {
        ValuedLine value = move.value();
        Verdict proven = proof.verdict();
        if (move.move().equals(proof.line().moves().get(0)) && !proof.playsForMargin()) {
            return value.sharpenedBy(proof);
        }
        if (proven.kind() == Verdict.Kind.LOSS) {
            return value.lostWithin(proven.turns());
        }
        if (proven.kind() == Verdict.Kind.DRAW && !value.verdict().isProven()) {
            return new ValuedLine(value.line(), Math.min(value.chance(), BELOW_DRAW), Verdict.UNKNOWN, value.margin());
        }
        boolean asFast = proven.shortest() && value.verdict().equals(Verdict.win(proven.turns(), false));
        return asFast ? value.withProof(proven) : value;
    }

    /**
     * The analysis, with all that these values have proven. Shown beside {@link #sharpenedBy}, it gives no other count
     * of turns for any fact.
     */
    public Analysis sharpen(Analysis analysis) {
        MoveValues known = sharpenedBy(analysis);
        List<ScoredLine> lines = new ArrayList<>(analysis.lines());
        lines.replaceAll(known::sharpen);
        if (known.verdict.isProven() && !known.verdict.equals(lines.get(0).verdict())) {
            Optional<ValuedLine> decisive = known.all.stream()
                    .map(MoveValue::value)
                    .filter(value -> value.verdict().kind() == known.verdict.kind())
                    .filter(value -> value.verdict().turns() == known.verdict.turns())
                    .findFirst();
            if (decisive.isPresent()) {
                ValuedLine proof = decisive.get();
                Position reached = proof.turn().end();
                lines.removeIf(
                        line -> Line.firstTurnOf(position, line.moves()).end().equals(reached));
                lines.add(
                        0,
                        scored(proof.withProof(known.verdict), analysis.best().score()));
            }
        }
        if (!known.verdict.isProven() && lines.get(0).verdict().isProven()) {
            // That the favourite is proven to fail is no verdict on the position: the open moves take its place.
            lines = known.all.stream()
                    .map(MoveValue::value)
                    .filter(value -> !value.verdict().isProven())
                    .map(value -> scored(value, scoreOf(value.chance())))
                    .toList();
        }
        List<ScoredLine> shown = lines.stream().limit(analysis.lines().size()).toList();
        return new Analysis(position, shown, analysis.depth(), analysis.nodes(), analysis.millis());
    }

    private ScoredLine sharpen(ScoredLine line) {
        ValuedLine own = ValuedLine.of(position, line);
        return all.stream()
                .map(MoveValue::value)
                .filter(value -> value.verdict().isProven() && value.turn().equals(own.turn()))
                .findFirst()
                .map(value -> scored(own.sharpenedBy(value), line.score()))
                .orElse(line);
    }

    private static int scoreOf(double chance) {
        return (int) Math.round(Score.PER_CAREFUL_LOGIT * Math.log(chance / (1 - chance)));
    }

    private static ScoredLine scored(ValuedLine value, int score) {
        return new ScoredLine(value.line().moves(), score, value.verdict(), value.margin());
    }
}
