package etude.practice.progress;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The puzzles that the user has tried, and the rating that follows. Immutable. */
public final class PuzzleHistory {
    private static final int FIRST_RATING = 1200;

    /** Elo's K starts high, so that the rating finds its level soon, and falls by one with each rated puzzle. */
    private static final int FIRST_K = 64;

    private static final int LEAST_K = 24;

    /**
     * The end of one attempt.
     *
     * @param puzzle its id
     * @param difficulty 0 if the puzzle has none, and so does not count for the rating
     * @param solved with no wrong try and no hint
     * @param time null for an attempt from before times were kept
     */
    public record Attempt(
            String puzzle,
            int difficulty,
            boolean solved,
            @Nullable Instant time) {}

    private final List<Attempt> attempts;
    private final Map<String, Boolean> solvedFirst = new LinkedHashMap<>();
    private final Map<String, Boolean> solvedLast = new HashMap<>();
    private final List<Integer> ratings = new ArrayList<>(List.of(FIRST_RATING));

    /** From the attempts in the order in which they came. */
    public PuzzleHistory(List<Attempt> attempts) {
        this.attempts = List.copyOf(attempts);
        double elo = FIRST_RATING;
        int rated = 0;
        for (Attempt attempt : attempts) {
            solvedLast.put(attempt.puzzle, attempt.solved);
            if (solvedFirst.putIfAbsent(attempt.puzzle, attempt.solved) == null && attempt.difficulty > 0) {
                double expected = 1 / (1 + Math.pow(10, (attempt.difficulty - elo) / 400));
                elo += Math.max(LEAST_K, FIRST_K - rated++) * ((attempt.solved ? 1 : 0) - expected);
                ratings.add((int) Math.round(elo));
            }
        }
    }

    /** The oldest first. */
    public List<Attempt> attempts() {
        return attempts;
    }

    /** Only the first attempt at each puzzle counts. */
    public int rating() {
        return ratings.get(ratings.size() - 1);
    }

    /** The first rating, and the one after each attempt that counted. */
    public List<Integer> ratings() {
        return Collections.unmodifiableList(ratings);
    }

    /** Whether each puzzle that has been tried was solved at the first attempt, by its id, the oldest first. */
    public Map<String, Boolean> firstAttempts() {
        return Collections.unmodifiableMap(solvedFirst);
    }

    /** Whether the last attempt solved it. */
    public boolean isSolved(String id) {
        return solvedLast.getOrDefault(id, false);
    }

    /** Whether the last attempt missed it. */
    public boolean isMissed(String id) {
        return !solvedLast.getOrDefault(id, true);
    }
}
