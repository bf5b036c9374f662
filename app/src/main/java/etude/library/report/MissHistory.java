package etude.library.report;

import etude.idea.Idea;
import java.util.List;
import java.util.Optional;

/**
 * How often one idea was missed, game by game.
 *
 * @param games those whose mistakes are all explained, the earliest first
 */
public record MissHistory(Idea idea, List<Performance> games) {
    /** So many games on each side of a comparison, at least and at most. */
    public static final int FEWEST_COMPARED = 3;

    private static final int MOST_COMPARED = 10;

    /** A change counts if it is this many times the standard deviation of what chance would give. */
    private static final double CLEAR = 1.64;

    /** Which way the misses go. */
    public enum Direction {
        FALLING,
        STEADY,
        RISING
    }

    /** The misses in the latest games, and in as many before those. */
    public record Trend(int games, int before, int latest, Direction direction) {}

    public List<Integer> byGame() {
        return games.stream().map(game -> game.missesOf(idea).size()).toList();
    }

    /** Empty if there are too few games to tell. The direction allows for the lengths of the games. */
    public Optional<Trend> trend() {
        int all = games.size();
        int compared = Math.min(MOST_COMPARED, all / 2);
        if (compared < FEWEST_COMPARED) {
            return Optional.empty();
        }
        List<Performance> earlier = games.subList(all - 2 * compared, all - compared);
        List<Performance> later = games.subList(all - compared, all);
        int before = misses(earlier);
        int latest = misses(later);
        double share = turns(later) / (turns(earlier) + turns(later));
        double excess = latest - (before + latest) * share;
        double chance = CLEAR * Math.sqrt((before + latest) * share * (1 - share));
        Direction direction = excess < -chance && latest < before
                ? Direction.FALLING
                : excess > chance && latest > before ? Direction.RISING : Direction.STEADY;
        return Optional.of(new Trend(compared, before, latest, direction));
    }

    /** Whether it was a habit, and was not missed at all in the latest games. */
    boolean isDropped() {
        return trend().filter(trend -> trend.direction == Direction.FALLING && trend.latest == 0)
                .isPresent();
    }

    private int misses(List<Performance> some) {
        return some.stream().mapToInt(game -> game.missesOf(idea).size()).sum();
    }

    private static double turns(List<Performance> some) {
        return some.stream().mapToInt(Performance::turns).sum();
    }
}
