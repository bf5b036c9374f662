package etude.analysis.fairness;

import etude.analysis.selfplay.MatchScore;
import etude.game.Position;
import etude.game.Side;
import etude.text.Messages;
import java.util.Optional;
import java.util.function.Function;

/**
 * A draft's test beside that of its game's standard start, which need not be even either.
 *
 * @param standard empty if the draft is that start, or an image of it
 */
public record FairnessComparison(FairnessTally draft, Optional<FairnessTally> standard) {
    /** A margin this small is narrow enough to call two scores alike. */
    private static final double NARROW = 0.1;

    /** The standard start keeps up with the draft for so many games at least. */
    private static final int LEAST_STANDARD_GAMES = 20;

    /** With the standard start under the draft's house rules, and the games of it that are {@code known} already. */
    public static FairnessComparison of(FairnessTally draft, Function<Position, Optional<FairnessTally>> known) {
        Position start = draft.start();
        Position usual = start.game().start().setup().toPosition(start.rules());
        return new FairnessComparison(
                draft,
                usual.setup().canonical().equals(start.setup().canonical())
                        ? Optional.empty()
                        : known.apply(usual)
                                .or(() ->
                                        Optional.of(FairnessTally.untested(usual, draft.seed(), draft.nodesATurn()))));
    }

    public boolean isComplete(int games) {
        return draft.firstMoves() != null
                && draft.played() >= games
                && standardIfDue().isEmpty();
    }

    /** The standard start's test, if it has fewer games than the draft's, and the two margins of error still meet. */
    Optional<FairnessTally> standardIfDue() {
        return standard.filter(usual -> usual.played() < draft.played()
                && (usual.played() < LEAST_STANDARD_GAMES || usual.first().overlaps(draft.first())));
    }

    public String conclusion() {
        MatchScore own = draft.first();
        Optional<Side> favoured = draft.favoured();
        if (standard.filter(usual -> own.isMoreEvenThan(usual.first())).isPresent()) {
            return Messages.get("fairness.fairerThanStandard");
        }
        if (favoured.isEmpty()) {
            return own.error() <= NARROW ? Messages.get("fairness.even") : Messages.get("fairness.undecided");
        }
        Side side = favoured.get();
        String name = draft.start().game().sideName(side);
        if (standard.isEmpty()) {
            return Messages.get("fairness.standardFavours", name);
        }
        MatchScore usual = standard.get().of(side);
        if (usual.games() > 0 && draft.of(side).isAbove(usual)) {
            return Messages.get("fairness.favoursMore", name);
        }
        return Math.max(own.error(), usual.error()) <= NARROW
                ? Messages.get("fairness.likeStandard")
                : Messages.get("fairness.favoursUncompared", name);
    }
}
