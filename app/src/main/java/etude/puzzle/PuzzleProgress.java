package etude.puzzle;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a person has solved and missed, and the rating that follows from it. Immutable. */
public final class PuzzleProgress {
    public static final int FIRST_RATING = 1200;
    public static final PuzzleProgress NONE = new PuzzleProgress(List.of());

    /** Elo's K starts high, so that the rating finds its level soon, and falls by one with each rated puzzle. */
    private static final int FIRST_K = 64;

    private static final int LEAST_K = 24;

    /**
     * The end of one attempt.
     *
     * @param puzzle its {@link #idOf id}
     * @param difficulty 0 if the puzzle has none, and so does not count for the rating
     * @param solved with no wrong try and no hint
     * @param time null for an attempt from before times were kept
     */
    public record AttemptResult(
            String puzzle,
            int difficulty,
            boolean solved,
            @Nullable Instant time) {}

    private final List<AttemptResult> results;
    private final Set<String> solved = new HashSet<>();
    private final Set<String> missed = new LinkedHashSet<>();
    private final List<Integer> ratings = new ArrayList<>(List.of(FIRST_RATING));

    /** From the results in the order in which they came. */
    public PuzzleProgress(List<AttemptResult> results) {
        this.results = List.copyOf(results);
        double elo = FIRST_RATING;
        int rated = 0;
        for (AttemptResult result : results) {
            boolean seen = solved.remove(result.puzzle()) || missed.remove(result.puzzle());
            (result.solved() ? solved : missed).add(result.puzzle());
            if (!seen && result.difficulty() > 0) {
                double expected = 1 / (1 + Math.pow(10, (result.difficulty() - elo) / 400));
                elo += Math.max(LEAST_K, FIRST_K - rated++) * ((result.solved() ? 1 : 0) - expected);
                ratings.add((int) Math.round(elo));
            }
        }
    }

    /** Names a puzzle by its goal and position, so that progress outlives a change of title, file or pack. */
    public static String idOf(Puzzle puzzle) {
        return puzzle.goal().name().toLowerCase(Locale.ROOT) + " " + Puzzle.fingerprint(puzzle.start());
    }

    public PuzzleProgress with(AttemptResult result) {
        List<AttemptResult> all = new ArrayList<>(results);
        all.add(result);
        return new PuzzleProgress(all);
    }

    /** Every attempt, the oldest first. */
    public List<AttemptResult> results() {
        return results;
    }

    /** Only the first attempt at each puzzle counts. */
    public int rating() {
        return ratings.get(ratings.size() - 1);
    }

    /** The first rating, and the one after each attempt that counted. */
    public List<Integer> ratings() {
        return Collections.unmodifiableList(ratings);
    }

    /** Whether each puzzle that has been tried was solved at the first attempt, by its id. */
    public Map<String, Boolean> firstAttempts() {
        return results.stream()
                .collect(Collectors.toMap(AttemptResult::puzzle, AttemptResult::solved, (first, later) -> first));
    }

    public boolean isSolved(String id) {
        return solved.contains(id);
    }

    public boolean isMissed(String id) {
        return missed.contains(id);
    }

    /** The puzzles whose last attempt was a miss, the longest waiting first. */
    public List<String> missedQueue() {
        return List.copyOf(missed);
    }
}
