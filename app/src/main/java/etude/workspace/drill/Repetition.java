package etude.workspace.drill;

import etude.game.Game;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.Tactics;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Deck;
import etude.puzzle.drill.Recall;
import etude.study.Chapter;
import etude.task.Job;
import etude.task.Worker;
import etude.text.Messages;
import etude.workspace.puzzle.PuzzleEntry;
import etude.workspace.puzzle.Shelf;
import etude.workspace.puzzle.ThemeScore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Spaced repetition for one window: it writes answers and reads the deck on a thread of its own, in the order in which it is
 * asked. Its methods belong to the owner's thread.
 */
public final class Repetition {
    public record Overview(Deck deck, PuzzleProgress progress, List<ThemeScore> themes) {}

    private final Shelf shelf;
    private final Worker worker;
    private final Consumer<String> warning;

    public Repetition(Shelf shelf, Executor owner, Consumer<String> warning) {
        this.shelf = shelf;
        this.warning = warning;
        worker = new Worker("Revision", owner);
    }

    public void record(Card card, Recall.Grade grade) {
        write(() -> shelf.deck().append(card, grade));
    }

    /** Drops the lines that the chapter no longer has, so that nobody is drilled in what they have given up. */
    public void dropOutdated(Chapter chapter) {
        write(() -> {
            for (Card card : shelf.deck().read().cards()) {
                if (card.isOutdatedBy(chapter)) {
                    shelf.deck().append(card, Recall.Grade.DROPPED);
                }
            }
        });
    }

    /** Gives way to a reading that is under way. */
    public void countDue(Consumer<Integer> then) {
        if (!worker.isBusy()) {
            start(monitor -> deck().due().size(), then);
        }
    }

    /** So that the browser opens at once. A failure is told when the packs are wanted. */
    public void readPacksAhead() {
        worker.afterwards(() -> {
            try {
                shelf.bundled();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private List<PuzzleEntry> packsFor(PuzzleProgress progress) throws IOException {
        return progress.results().isEmpty() ? List.of() : shelf.bundled();
    }

    /** All that the progress page shows, as it is after what has been recorded so far. */
    public void overview(Function<Game, Tactics> tactics, Consumer<Overview> then) {
        start(
                monitor -> {
                    PuzzleProgress progress = shelf.progress().read();
                    return new Overview(
                            deck(), progress, ThemeScore.weakestFirst(packsFor(progress), progress, tactics));
                },
                then);
    }

    private <T> void start(Job<T> reading, Consumer<T> then) {
        worker.start(
                reading,
                then,
                failure -> warning.accept(Messages.get("common.yourProgressCouldNot", failure.message())));
    }

    /** Puzzles that were missed before there was a deck are known by their ids alone, and only the packs can supply them. */
    private Deck deck() throws IOException {
        Deck deck = shelf.deck().read();
        Set<String> lacking = new HashSet<>(shelf.progress().read().missedQueue());
        lacking.removeIf(deck::holds);
        return lacking.isEmpty()
                ? deck
                : deck.withOldMisses(shelf.bundled().stream()
                        .filter(entry -> lacking.contains(entry.id()))
                        .map(entry -> Card.of(entry.puzzle()))
                        .toList());
    }

    private interface Writing {
        void run() throws IOException;
    }

    private void write(Writing writing) {
        worker.afterwards(
                () -> {
                    try {
                        writing.run();
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                failure -> warning.accept(Messages.get("common.yourProgressWasNotSaved", failure.message())));
    }
}
