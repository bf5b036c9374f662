package etude.practice.progress;

/** A card, and when it comes back. */
record ScheduledCard(Card card, Schedule schedule) {}
