package etude.practice.progress;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/**
 * When a card comes back.
 *
 * @param passes how many in a row have counted since the last miss
 * @param answered when the answer was given that set this schedule
 */
record Schedule(int passes, Instant answered, Instant due) {
    private static final Duration AFTER_A_MISS = Duration.ofMinutes(10);

    /** The wait after each pass in a row. One more pass, and the card is learnt. */
    private static final List<Integer> DAYS = List.of(1, 3, 7, 21);

    /** A clock may be put back this far without having been wrong. */
    private static final Duration CLOCK_TOLERANCE = Duration.ofMinutes(5);

    static Schedule afterMiss(Instant time) {
        return new Schedule(0, time, time.plus(AFTER_A_MISS));
    }

    /** The card is due from the start of its day, so that yesterday evening's cards are there this morning. */
    Schedule afterPass(Instant time, ZoneId zone) {
        int days = passes < DAYS.size() ? DAYS.get(passes) : 0;
        LocalDate day = LocalDate.ofInstant(time, zone).plusDays(days);
        return new Schedule(passes + 1, time, day.atStartOfDay(zone).toInstant());
    }

    boolean isLearnt() {
        return passes > DAYS.size();
    }

    /** An answer from the future was timed by a wrong clock, so its wait means nothing. */
    boolean isDueAt(Instant now) {
        return !isLearnt() && (!now.isBefore(due) || answered.isAfter(now.plus(CLOCK_TOLERANCE)));
    }
}
