package etude.ui.library.report;

import etude.library.report.MissHistory;
import etude.library.report.MistakeKind;
import etude.practice.progress.PuzzleScore;
import etude.text.Messages;
import java.util.Optional;

/**
 * One kind of mistake as the report lists it.
 *
 * @param history empty unless the kind is an idea
 * @param puzzles empty unless the player is the user, and has tried the idea's puzzles
 */
record KindRow(MistakeKind kind, Optional<MissHistory> history, Optional<PuzzleScore> puzzles) {

    Optional<MissHistory.Direction> direction() {
        return history.flatMap(MissHistory::trend).map(MissHistory.Trend::direction);
    }

    /** Such as "9 in 4 games, falling". */
    String count() {
        int mistakes = kind.mistakes().size();
        if (mistakes == 0) {
            return "";
        }
        String count = Messages.get("library.mistakeCount", mistakes, kind.games());
        return switch (direction().orElse(MissHistory.Direction.STEADY)) {
            case FALLING -> Messages.get("coach.count.falling", count);
            case RISING -> Messages.get("coach.count.rising", count);
            case STEADY -> count;
        };
    }

    /** How the misses have changed, in a sentence or two; empty if there is nothing to compare. */
    String trend() {
        if (history.isEmpty() || kind.mistakes().isEmpty()) {
            return "";
        }
        return history.get()
                .trend()
                .map(trend -> switch (trend.direction()) {
                    case FALLING -> Messages.get("coach.trend.falling", trend.latest(), trend.games(), trend.before());
                    case RISING -> Messages.get("coach.trend.rising", trend.latest(), trend.games(), trend.before());
                    case STEADY -> Messages.get("coach.trend.steady", trend.latest(), trend.games(), trend.before());
                })
                .orElse(Messages.get("coach.trend.tooFew", 2 * MissHistory.FEWEST_COMPARED));
    }
}
