package etude.ui.solver;

import etude.analysis.live.ValueDisplay;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.analysis.values.PlacementValues;
import etude.analysis.values.ValuedLine;
import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.LegendSign;
import etude.diagram.MoveLabel;
import etude.game.Margin;
import etude.game.Piece;
import etude.game.Verdict;
import etude.text.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The moves' values as the board writes them. */
final class ValueLabels {
    private ValueLabels() {}

    /** {@code rough} makes the estimates faint. */
    static AnalysisOverlay overlay(MoveValues values, ValueDisplay number, boolean rough) {
        Optional<PlacementValues> placements =
                PlacementValues.of(values).filter(unused -> number == ValueDisplay.AUTOMATIC);
        if (placements.isPresent()) {
            return overlay(placements.get());
        }
        List<MoveLabel> labels = values.all().stream()
                .map(move -> new MoveLabel(
                        move.move(),
                        number.of(move),
                        tier(move, values),
                        rough && !move.value().verdict().isProven()))
                .toList();
        return AnalysisOverlay.ofValues(labels, legend(values, number));
    }

    /** Only the placements that stand out have labels, since the chances of all read much the same. */
    private static AnalysisOverlay overlay(PlacementValues placements) {
        if (!placements.matter()) {
            return AnalysisOverlay.ofValues(List.of(), legendOf(Messages.get("solver.legend.anyPlacement")));
        }
        List<MoveLabel> labels = placements.outstanding().stream()
                .map(move -> new MoveLabel(
                        move.move(),
                        Messages.get("solver.placementGain", placed(move).kind(), placements.gain(move)),
                        move.loss() == 0 ? MoveLabel.Tier.BEST : MoveLabel.Tier.GOOD,
                        false))
                .toList();
        return AnalysisOverlay.ofValues(labels, legendOf(Messages.get("solver.legend.placementGain")));
    }

    private static Legend legendOf(String words) {
        return new Legend(List.of(Legend.Entry.words(words)), false);
    }

    private static Piece placed(MoveValue placement) {
        return Objects.requireNonNull(placement
                .value()
                .line()
                .end()
                .setup()
                .pieces()
                .get(placement.move().to()));
    }

    private static Legend legend(MoveValues values, ValueDisplay number) {
        return new Legend(
                List.of(
                        Legend.Entry.words(meaning(values, number)),
                        new Legend.Entry(LegendSign.of(MoveLabel.Tier.GOOD), Messages.get("solver.legend.good")),
                        entry(MoveLabel.Tier.INACCURACY, ErrorSeverity.INACCURACY),
                        entry(MoveLabel.Tier.MISTAKE, ErrorSeverity.MISTAKE),
                        entry(MoveLabel.Tier.BLUNDER, ErrorSeverity.BLUNDER)),
                false);
    }

    private static Legend.Entry entry(MoveLabel.Tier tier, ErrorSeverity severity) {
        return new Legend.Entry(LegendSign.of(tier), severity.title());
    }

    private static String meaning(MoveValues values, ValueDisplay number) {
        String mover = values.position().game().sideName(values.position().sideToMove());
        ValuedLine best = values.all().get(0).value();
        if (number == ValueDisplay.LOSS) {
            return Messages.get("solver.legend.loss", mover);
        }
        if (number == ValueDisplay.MARGIN && best.margin().isPresent()) {
            return Messages.get("solver.legend.margin", mover);
        }
        return best.verdict().isProven()
                ? Messages.get("solver.legend.result", mover)
                : Messages.get("solver.legend.chance", mover);
    }

    static MoveLabel.Tier tier(MoveValue move, MoveValues values) {
        MoveValue best = values.all().get(0);
        if (move.move().equals(best.move())) {
            return MoveLabel.Tier.BEST;
        }
        // In a lost game no move loses any chance, but green would praise one that gives up sooner or by more.
        boolean givesUp = move.value().verdict().kind() == Verdict.Kind.LOSS
                && move.marginLoss()
                        .filter(Margin::exact)
                        .map(lost -> lost.pieces() > 0)
                        .orElse(move.value().verdict().turns()
                                < best.value().verdict().turns());
        return ErrorSeverity.ofLoss(move.loss())
                .map(severity -> switch (severity) {
                    case INACCURACY -> MoveLabel.Tier.INACCURACY;
                    case MISTAKE -> MoveLabel.Tier.MISTAKE;
                    case BLUNDER -> MoveLabel.Tier.BLUNDER;
                })
                .orElse(givesUp ? MoveLabel.Tier.INACCURACY : MoveLabel.Tier.GOOD);
    }
}
