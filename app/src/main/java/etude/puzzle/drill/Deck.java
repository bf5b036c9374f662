package etude.puzzle.drill;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The cards that have been missed and are not learnt yet, each with the time at which it comes back. Immutable. */
public final class Deck {
    private static final Duration AFTER_A_MISS = Duration.ofMinutes(10);

    /** The wait after each pass in a row. One more pass, and the card is learnt. */
    private static final List<Integer> DAYS = List.of(1, 3, 7, 21);

    private record Waiting(Card card, int passes, Instant due) {}

    private final Map<String, Waiting> waiting = new LinkedHashMap<>();
    private final List<Recall> recalls;
    private final Clock clock;
    private int learnt;

    /** From the recalls in the order in which they came. */
    public Deck(List<Recall> recalls, Clock clock) {
        this.recalls = List.copyOf(recalls);
        this.clock = clock;
        for (Recall recall : recalls) {
            Waiting before = waiting.get(recall.id());
            if (recall.card() != null) {
                waiting.put(
                        recall.id(), new Waiting(recall.card(), 0, recall.time().plus(AFTER_A_MISS)));
            } else if (recall.grade() == Recall.Grade.DROPPED) {
                waiting.remove(recall.id());
            } else if (before != null && !recall.time().isBefore(before.due)) {
                pass(recall, before);
            }
        }
    }

    /** A card is due from the start of its day, so that yesterday evening's are there this morning. */
    private void pass(Recall recall, Waiting before) {
        if (before.passes == DAYS.size()) {
            waiting.remove(recall.id());
            learnt++;
        } else {
            LocalDate day = LocalDate.ofInstant(recall.time(), clock.getZone()).plusDays(DAYS.get(before.passes));
            waiting.put(
                    recall.id(),
                    new Waiting(
                            before.card,
                            before.passes + 1,
                            day.atStartOfDay(clock.getZone()).toInstant()));
        }
    }

    /** With cards that were missed at an unknown time, and so are due now, unless the deck knows better. */
    public Deck withOldMisses(List<Card> cards) {
        Stream<Recall> old =
                cards.stream().map(card -> new Recall(card.id(), Recall.Grade.MISSED, Instant.EPOCH, card));
        return new Deck(Stream.concat(old, recalls.stream()).toList(), clock);
    }

    /** Due or not, the soonest first. */
    public List<Card> cards() {
        return cardsDueBy(Instant.MAX);
    }

    /** The longest overdue first. */
    public List<Card> due() {
        return cardsDueBy(clock.instant());
    }

    private List<Card> cardsDueBy(Instant time) {
        return waiting.values().stream()
                .filter(card -> !card.due.isAfter(time))
                .sorted(Comparator.comparing(Waiting::due))
                .map(Waiting::card)
                .toList();
    }

    /** How long until the next card that is not due yet; empty if there is none. */
    public Optional<Duration> untilNext() {
        Instant now = clock.instant();
        return waiting.values().stream()
                .map(Waiting::due)
                .filter(now::isBefore)
                .min(Comparator.naturalOrder())
                .map(due -> Duration.between(now, due));
    }

    public boolean holds(String id) {
        return waiting.containsKey(id);
    }

    public int learnt() {
        return learnt;
    }
}
