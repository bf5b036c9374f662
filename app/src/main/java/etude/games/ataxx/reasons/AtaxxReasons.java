package etude.games.ataxx.reasons;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Measure;
import etude.analysis.explain.Reason;
import etude.analysis.explain.ReasonSelector;
import etude.analysis.explain.Reasons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The reasons of Ataxx. Their weights are in pieces of lead. */
public final class AtaxxReasons implements Reasons {
    @Override
    public List<Reason> find(Comparison comparison) {
        Optional<Reason> ending = comparison.ending();
        if (ending.isPresent()) {
            return List.of(ending.get());
        }
        ReasonSelector shortlist = new ReasonSelector();
        new ExchangeReasons(comparison).offerTo(shortlist);
        new WallReasons(comparison).offerTo(shortlist);
        new TempoReasons(comparison).offerTo(shortlist);
        List<Reason> found = new ArrayList<>(shortlist.chosen());
        // What a turn costs now is told before the shape that it leaves, and a hole is an open wall already.
        found.sort(Comparator.comparing(reason -> reason.measure().equals(SideStatistics.SAFE)));
        if (found.stream()
                .anyMatch(reason ->
                        reason.measure().equals(SideStatistics.EXPOSED) && reason.side() == comparison.mover())) {
            found.removeIf(reason -> reason.measure().equals(SideStatistics.SAFE));
        }
        return found;
    }

    /** Shape and reserves alone leave the player asking what they cost. */
    @Override
    public boolean arePlain(List<Reason> found) {
        return found.stream()
                .anyMatch(reason ->
                        !List.of(SideStatistics.SAFE, SideStatistics.SPARE).contains(reason.measure()));
    }

    @Override
    public String fault(Measure measure, boolean own) {
        return switch (measure.id()) {
            case "pieces" -> "Losing the exchange";
            case "exposed" -> own ? "Leaving a hole" : "Leaving no way to hit back";
            case "safe" -> own ? "Leaving the wall open" : "Letting the opponent close a wall";
            case "clones", "spare" -> own ? "Running out of clones" : "Leaving the opponent a clone";
            default -> Reasons.super.fault(measure, own);
        };
    }
}
