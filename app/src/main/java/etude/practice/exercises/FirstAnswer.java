package etude.practice.exercises;

import etude.game.Line;
import etude.practice.progress.Card;
import etude.practice.progress.ProgressStore;

/** Records the first answer to a card, and no later one. A hint or giving up is a miss. For the worker's thread. */
final class FirstAnswer {
    private final ProgressStore store;
    private final Card card;
    private volatile boolean given;
    private volatile boolean missed;

    FirstAnswer(ProgressStore store, Card card) {
        this.store = store;
        this.card = card;
    }

    void miss() {
        if (!given) {
            given = true;
            missed = true;
            store.miss(card);
        }
    }

    void pass(Line turn) {
        if (!given) {
            given = true;
            store.pass(card, turn);
        }
    }

    boolean isMissed() {
        return missed;
    }
}
