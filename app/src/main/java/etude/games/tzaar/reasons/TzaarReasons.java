package etude.games.tzaar.reasons;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Reasons;
import etude.analysis.explain.Shortlist;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.TzaarPosition;
import java.util.List;
import java.util.stream.Stream;

/** The reasons of TZAAR. A weight of 1 is about what a single piece of a plentiful type is worth. */
public final class TzaarReasons implements Reasons {
    @Override
    public List<Reason> find(Comparison comparison) {
        Shortlist shortlist = new Shortlist();
        if (((TzaarPosition) comparison.better().after(0)).phase() != Phase.PLACE) {
            new Scarcity(comparison).offerTo(shortlist);
            new Heights(comparison).offerTo(shortlist);
            new Mobility(comparison).offerTo(shortlist);
        }
        return Stream.concat(comparison.ending().stream(), shortlist.chosen().stream())
                .toList();
    }
}
