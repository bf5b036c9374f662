package etude.games.ataxx.reasons;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The reasons of Ataxx. Their weights are in pieces of lead. */
public final class AtaxxReasons extends Idea {
    public AtaxxReasons() {
        super("count", Messages.get("idea.endOfGame"), Messages.get("idea.endOfGame.advice"));
    }

    @Override
    public List<Finding> find(Comparison comparison) {
        return counts(comparison).stream()
                .limit(1)
                .map(count -> new Finding(1, Sentence.NONE, Sentence.NONE, count))
                .toList();
    }

    @Override
    public boolean isShownBy(Line solution) {
        return false;
    }

    private List<Evidence> counts(Comparison comparison) {
        Optional<Evidence> ending = comparison.ending();
        if (ending.isPresent()) {
            return List.of(ending.get());
        }
        AtaxxSelector shortlist = new AtaxxSelector();
        new ExchangeReasons(comparison).offerTo(shortlist);
        new WallReasons(comparison).offerTo(shortlist);
        new TempoReasons(comparison).offerTo(shortlist);
        List<Evidence> found = new ArrayList<>(shortlist.chosen());
        // What a turn costs now is told before the shape that it leaves, and a hole is an open wall already.
        found.sort(Comparator.comparing(reason -> reason.counts(SideStatistics.SAFE)));
        if (found.stream()
                .anyMatch(reason -> reason.counts(SideStatistics.EXPOSED) && reason.side() == comparison.mover())) {
            found.removeIf(reason -> reason.counts(SideStatistics.SAFE));
        }
        return found;
    }
}
