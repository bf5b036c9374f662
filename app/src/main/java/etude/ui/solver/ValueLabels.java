package etude.ui.solver;

import etude.analysis.live.ValueDisplay;
import etude.analysis.review.ErrorSeverity;
import etude.analysis.values.MoveValue;
import etude.analysis.values.MoveValues;
import etude.diagram.MoveLabel;
import etude.game.Margin;
import etude.game.Verdict;
import java.util.List;

/** The moves' values as the board writes them. */
final class ValueLabels {
    private ValueLabels() {}

    /** {@code rough} makes the estimates faint. */
    static List<MoveLabel> of(MoveValues values, ValueDisplay number, boolean rough) {
        return values.all().stream()
                .map(move -> new MoveLabel(
                        move.move(),
                        number.of(move),
                        tier(move, values),
                        rough && !move.value().verdict().isProven()))
                .toList();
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
