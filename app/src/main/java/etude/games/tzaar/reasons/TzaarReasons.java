package etude.games.tzaar.reasons;

import etude.analysis.explain.Comparison;
import etude.analysis.explain.Measure;
import etude.analysis.explain.Reason;
import etude.analysis.explain.ReasonSelector;
import etude.analysis.explain.Reasons;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.rules.TzaarPosition;
import java.util.List;
import java.util.Optional;

/** The reasons of TZAAR. A weight of 1 is about what a single piece of a plentiful type is worth. */
public final class TzaarReasons implements Reasons {
    /** What a fact's weight is multiplied by, for lying so many turns ahead. */
    static double fading(int turns) {
        return turns <= 2 ? 1 : 0.55;
    }

    @Override
    public List<Reason> find(Comparison comparison) {
        if (((TzaarPosition) comparison.better().after(0)).phase() == Phase.PLACE) {
            return comparison.ending().stream().toList();
        }
        ScarcityReasons scarcity = new ScarcityReasons(comparison);
        Optional<Reason> ending = scarcity.extinction().or(comparison::ending);
        if (ending.isPresent()) {
            return List.of(ending.get());
        }
        ReasonSelector shortlist = new ReasonSelector();
        scarcity.offerTo(shortlist);
        new HeightReasons(comparison).offerTo(shortlist);
        new MobilityReasons(comparison).offerTo(shortlist);
        List<Reason> chosen = shortlist.chosen();
        if (chosen.isEmpty()) {
            return new ActivityReasons(comparison).find().stream().toList();
        }
        return chosen.size() == 2 && !addsTo(chosen.get(0), chosen.get(1)) ? chosen.subList(0, 1) : chosen;
    }

    /** A stack's targets leave the player asking what they are worth. */
    @Override
    public boolean arePlain(List<Reason> found) {
        return found.stream().anyMatch(reason -> !reason.measure().equals(SideStacks.TARGETS));
    }

    /** What lies beyond the reply depends much on the line, so it is never the second reason. */
    private static boolean addsTo(Reason first, Reason second) {
        boolean sameCount = first.side() == second.side()
                && first.measure().id().equals(second.measure().id());
        return !sameCount && second.rival().line().turns().size() <= 2;
    }

    @Override
    public String fault(Measure measure, boolean own) {
        return switch (measure.id()) {
            case "tzaars", "tzarras", "totts" -> own ? "Running short of a type" : "Sparing the opponent's scarce type";
            case "tallest-tzaar", "tallest-tzarra", "tallest-tott" -> "Leaving a scarce type unstacked";
            case "tallest" -> own ? "Falling behind in height" : "Letting the opponent have a tall stack";
            case "material" -> own ? "Losing a stack" : "Missing a stack that could be taken";
            case "targets" -> own ? "Leaving the tallest stack idle" : "Giving the opponent's tallest stack targets";
            case "captures" -> own ? "Running short of captures" : "Leaving the opponent captures";
            default -> Reasons.super.fault(measure, own);
        };
    }
}
