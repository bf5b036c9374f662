package etude.games.tzaar.reasons;

import etude.game.Line;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;

/** The reasons of TZAAR. A weight of 1 is about what a single piece of a plentiful type is worth. */
public final class TzaarReasons extends Idea {
    /** What a fact's weight is multiplied by, for lying so many turns ahead. */
    static double fading(int turns) {
        return turns <= 2 ? 1 : 0.55;
    }

    public TzaarReasons() {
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
        if (((TzaarPosition) comparison.better().after(0)).phase() == Phase.PLACE) {
            return comparison.ending().stream().toList();
        }
        ScarcityReasons scarcity = new ScarcityReasons(comparison);
        Optional<Evidence> ending = scarcity.extinction().or(comparison::ending);
        if (ending.isPresent()) {
            return List.of(ending.get());
        }
        TzaarSelector shortlist = new TzaarSelector();
        scarcity.offerTo(shortlist);
        new HeightReasons(comparison).offerTo(shortlist);
        new MobilityReasons(comparison).offerTo(shortlist);
        List<Evidence> chosen = shortlist.chosen();
        if (chosen.isEmpty()) {
            return new ActivityReasons(comparison).find().stream().toList();
        }
        return chosen.size() == 2 && !addsTo(chosen.get(0), chosen.get(1)) ? chosen.subList(0, 1) : chosen;
    }

    /** What lies beyond the reply depends much on the line, so it is never the second reason. */
    private static boolean addsTo(Evidence first, Evidence second) {
        boolean sameCount = first.side() == second.side() && first.measure().equals(second.measure());
        return !sameCount && second.rival().line().turns().size() <= 2;
    }
}
