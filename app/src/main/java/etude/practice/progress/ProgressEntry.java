package etude.practice.progress;

import etude.format.StudyReader;
import etude.format.io.FormatException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the store. It holds the schedule that was decided when it was written, so that reading it depends on no time
 * zone, and two windows that pass one card do not count twice.
 *
 * @param id the card's, or that of a lesson's task
 * @param difficulty null unless this is an attempt at a puzzle
 * @param schedule null if it stays as it was
 * @param card null if it stays as it was
 */
record ProgressEntry(
        String id,
        Event event,
        Instant time,
        @Nullable Integer difficulty,
        @Nullable Schedule schedule,
        @Nullable Card card) {
    private static final int VERSION = 1;

    enum Event {
        MISSED,
        PASSED,
        /** The chapter now plays other turns in the card's position. */
        CHANGED,
        FORGOTTEN
    }

    private record Json(
            int version,
            @Nullable String id,
            @Nullable Event event,
            @Nullable String time,
            @Nullable Integer difficulty,
            @Nullable Integer passes,
            @Nullable String due,
            @Nullable StoredCard card) {}

    /** Empty for a line that is damaged, or of another version. */
    static Optional<ProgressEntry> parse(String line, StudyReader reader) {
        return JsonLines.parse(line, Json.class).flatMap(json -> of(json, reader));
    }

    private static Optional<ProgressEntry> of(Json json, StudyReader reader) {
        Instant time = JsonLines.instant(json.time).orElse(null);
        if (json.version != VERSION || json.id == null || json.event == null || time == null) {
            return Optional.empty();
        }
        Instant due = JsonLines.instant(json.due).orElse(null);
        Schedule schedule =
                due == null || json.passes == null || json.passes < 0 ? null : new Schedule(json.passes, time, due);
        Card card = json.card == null ? null : json.card.toCard(reader).orElse(null);
        return Optional.of(new ProgressEntry(json.id, json.event, time, json.difficulty, schedule, card));
    }

    String toLine() throws FormatException {
        return JsonLines.lineOf(new Json(
                VERSION,
                id,
                event,
                time.toString(),
                difficulty,
                schedule == null ? null : schedule.passes(),
                schedule == null ? null : schedule.due().toString(),
                card == null ? null : StoredCard.of(card)));
    }

    void applyTo(List<PuzzleHistory.Attempt> attempts, Map<String, ScheduledCard> cards, List<String> passed) {
        if (event == Event.PASSED) {
            passed.add(id);
        }
        if (difficulty != null) {
            attempts.add(new PuzzleHistory.Attempt(id, difficulty, event == Event.PASSED, time));
        }
        ScheduledCard before = cards.get(id);
        if (event == Event.FORGOTTEN) {
            cards.remove(id);
        } else if (before != null) {
            cards.put(
                    id,
                    new ScheduledCard(
                            card == null ? before.card() : card, schedule == null ? before.schedule() : schedule));
        } else if (card != null && schedule != null) {
            cards.put(id, new ScheduledCard(card, schedule));
        }
    }
}
