package etude.study;

import etude.text.Messages;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of the time at a move.
 *
 * @param clock what the mover had left after it
 * @param elapsed what it took
 */
public record MoveTimes(@Nullable Duration clock, @Nullable Duration elapsed) {
    public static final MoveTimes NONE = new MoveTimes(null, null);

    /** These times, and the other's where one is missing. */
    public MoveTimes or(MoveTimes other) {
        return new MoveTimes(clock == null ? other.clock : clock, elapsed == null ? other.elapsed : elapsed);
    }

    /** For people, such as "4:58 left, took 0.021 s"; empty if there is no time. */
    public String display() {
        StringJoiner text = new StringJoiner(", ");
        if (clock != null) {
            text.add(Messages.get("study.timeLeft", display(clock)));
        }
        if (elapsed != null) {
            text.add(Messages.get("study.timeTaken", display(elapsed)));
        }
        return text.toString();
    }

    /** Such as "1:04:58", "4:58" or "2.5 s". */
    public static String display(Duration time) {
        if (time.toMinutes() == 0) {
            return Messages.get("study.seconds", seconds(time));
        }
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    /** To the millisecond, with no needless zero. */
    public static BigDecimal seconds(Duration time) {
        BigDecimal seconds = BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros();
        return seconds.setScale(Math.max(0, seconds.scale()));
    }
}
