package etude.practice.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the user has done in puzzles, and the one queue of cards, as they stand at one moment. Immutable. */
public final class Progress {
    public static final Progress NONE = new Progress(List.of(), Map.of(), Instant.EPOCH);

    private final PuzzleHistory puzzles;
    private final Map<String, ScheduledCard> cards;
    private final Instant now;

    /** @param cards by their ids */
    Progress(List<PuzzleHistory.Attempt> attempts, Map<String, ScheduledCard> cards, Instant now) {
        this.puzzles = new PuzzleHistory(attempts);
        this.cards = new LinkedHashMap<>(cards);
        this.now = now;
    }

    public PuzzleHistory puzzles() {
        return puzzles;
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
