package etude.practice.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the user has done in puzzles and lessons, and the one queue of cards, as they stand at one moment. Immutable. */
public final class Progress {
    public static final Progress NONE = new Progress(List.of(), Map.of(), List.of(), Instant.EPOCH);

    private final PuzzleHistory puzzles;
    private final Map<String, ScheduledCard> cards;
    private final List<String> passed;
    private final Instant now;

    /** @param cards by their ids */
    Progress(List<PuzzleHistory.Attempt> attempts, Map<String, ScheduledCard> cards, List<String> passed, Instant now) {
        this.puzzles = new PuzzleHistory(attempts);
        this.cards = new LinkedHashMap<>(cards);
        this.passed = List.copyOf(passed);
        this.now = now;
    }

    public PuzzleHistory puzzles() {
        return puzzles;
    }

    public boolean isEmpty() {
        return puzzles.attempts().isEmpty() && cards.isEmpty() && passed.isEmpty();
    }

    /** When the card or task of this id was last got right, as a place in the order of all answers; -1 if it never was. */
    public int lastPass(String id) {
        return passed.lastIndexOf(id);
    }

    public boolean hasPassed(String id) {
        return lastPass(id) >= 0;
    }

    /** The cards that are not learnt yet, due or not, the soonest first. */
    public List<Card> waiting() {
        return queue().map(ScheduledCard::card).toList();
    }

    /** The longest overdue first. */
    public List<Card> due() {
        return queue().filter(card -> card.schedule().isDueAt(now))
                .map(ScheduledCard::card)
                .toList();
    }

    /** How long until the next card that is not due yet; empty if there is none. */
    public Optional<Duration> untilNext() {
        return queue().map(ScheduledCard::schedule)
                .filter(schedule -> !schedule.isDueAt(now))
                .findFirst()
                .map(schedule -> Duration.between(now, schedule.due()));
    }

    public long learnt() {
        return cards.size() - queue().count();
    }

    /** Learnt or not. */
    boolean hasCard(String id) {
        return cards.containsKey(id);
    }

    /** The card of that id, unless there is none or it is learnt. */
    Optional<ScheduledCard> find(String id) {
        return Optional.ofNullable(cards.get(id))
                .filter(card -> !card.schedule().isLearnt());
    }

    private Stream<ScheduledCard> queue() {
        return cards.values().stream()
                .filter(card -> !card.schedule().isLearnt())
                .sorted(Comparator.comparing(card -> card.schedule().due()));
    }
}
