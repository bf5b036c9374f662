package etude.practice.progress;

import etude.format.Formats;
import etude.format.io.FileErrors;
import etude.game.Line;
import etude.practice.PuzzleCatalogue;
import etude.practice.progress.ProgressEntry.Event;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Owns the user's progress. A method returns once its change is on the disk, or the user is being warned that it is not; the
 * change then counts in this window, and is written with the next one. Several windows may share the file. For any thread that may wait.
 */
public final class ProgressStore {
    private static final String FILE_NAME = "progress.jsonl";

    private final Path folder;
    private final Formats formats;
    private final PuzzleCatalogue catalogue;
    private final Clock clock;
    private final Consumer<String> warning;

    /** The file is read at every change, for what other windows have added, but each line is parsed only once. */
    private final Map<String, Optional<ProgressEntry>> parsed = new HashMap<>();

    private final List<ProgressEntry> unsaved = new ArrayList<>();
    private List<String> saved = List.of();
    private @Nullable ReleasedProgress released;
    private volatile Progress latest = Progress.NONE;

    /** @param warning is called on the thread that uses the store */
    public ProgressStore(
            Path folder, Formats formats, PuzzleCatalogue catalogue, Clock clock, Consumer<String> warning) {
        this.folder = folder;
        this.formats = formats;
        this.catalogue = catalogue;
        this.clock = clock;
        this.warning = warning;
    }

    /** As of the last reading or change. This one does not wait. */
    public Progress latest() {
        return latest;
    }

    public synchronized Progress read() {
        try {
            if (released == null) {
                released = ReleasedProgress.read(folder, formats.reader(), catalogue, clock.getZone());
            }
        } catch (IOException failure) {
            warnNotRead(failure);
        }
        try {
            saved = JsonLines.read(folder.resolve(FILE_NAME));
        } catch (IOException failure) {
            warnNotRead(failure);
        }
        List<PuzzleHistory.Attempt> attempts = new ArrayList<>(released == null ? List.of() : released.attempts());
        Map<String, ScheduledCard> cards = new LinkedHashMap<>(released == null ? Map.of() : released.cards());
        List<String> passed = new ArrayList<>();
        for (String line : saved) {
            parsed.computeIfAbsent(line, text -> ProgressEntry.parse(text, formats.reader()))
                    .ifPresent(entry -> entry.applyTo(attempts, cards, passed));
        }
        unsaved.forEach(entry -> entry.applyTo(attempts, cards, passed));
        latest = new Progress(attempts, cards, passed, clock.instant());
        return latest;
    }

    private void warnNotRead(IOException failure) {
        warning.accept(Messages.get("practice.progress.notRead", FileErrors.describe(failure)));
    }

    /** Puts the card at the start of its schedule, in the place of any other of its position. */
    public synchronized void miss(Card card) {
        Instant now = now();
        append(new ProgressEntry(card.id(), Event.MISSED, now, difficulty(card), Schedule.afterMiss(now), card));
    }

    /**
     * Puts the card of this position off, if there is one and it is due. A line that has none gets one, as if it had been due.
     *
     * @param turn the user's. It does nothing for the card of a line that wants other turns, as another study's may
     */
    public synchronized void pass(Card card, Line turn) {
        Instant now = now();
        Progress progress = read();
        if (card.kind() == Card.Kind.LINE && !progress.hasCard(card.id())) {
            Schedule first = Schedule.afterMiss(now).afterPass(now, clock.getZone());
            append(new ProgressEntry(card.id(), Event.PASSED, now, null, first, card));
            return;
        }
        Schedule later = progress.find(card.id())
                .filter(stored -> card.kind() != Card.Kind.LINE || card.equals(stored.card()) || wants(stored, turn))
                .map(ScheduledCard::schedule)
                .filter(schedule -> schedule.isDueAt(now))
                .map(schedule -> schedule.afterPass(now, clock.getZone()))
                .orElse(null);
        Integer difficulty = difficulty(card);
        if (later != null || card.kind() != Card.Kind.LINE) {
            append(new ProgressEntry(card.id(), Event.PASSED, now, difficulty, later, null));
        }
    }

    /** Ticks a lesson's task off. */
    public synchronized void passTask(String id) {
        append(new ProgressEntry(id, Event.PASSED, now(), null, null, null));
    }

    /** Deletes all progress for good, also that of earlier versions. */
    public synchronized void deleteAll() throws IOException {
        for (String name : List.of(FILE_NAME, ReleasedProgress.PUZZLES_FILE, ReleasedProgress.DRILLS_FILE)) {
            Files.deleteIfExists(folder.resolve(name));
        }
        released = null;
        unsaved.clear();
        read();
    }

    private static boolean wants(ScheduledCard stored, Line turn) {
        String end = Puzzle.fingerprint(turn.end());
        return stored.card().turns().stream()
                .anyMatch(answer -> Puzzle.fingerprint(answer.end()).equals(end));
    }

    public synchronized void forget(Card card) {
        append(new ProgressEntry(card.id(), Event.FORGOTTEN, now(), null, null, null));
    }

    /** Has the card of this position want other turns, on the same schedule. */
    synchronized void change(Card card) {
        append(new ProgressEntry(card.id(), Event.CHANGED, now(), null, null, card));
    }

    private static @Nullable Integer difficulty(Card card) {
        PuzzleSpec spec = card.chapter().puzzle();
        return card.kind() != Card.Kind.PUZZLE || spec == null ? null : spec.difficulty();
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    private void append(ProgressEntry entry) {
        unsaved.add(entry);
        try {
            while (!unsaved.isEmpty()) {
                JsonLines.append(folder.resolve(FILE_NAME), unsaved.get(0).toLine());
                unsaved.remove(0);
            }
        } catch (IOException failure) {
            warning.accept(Messages.get("practice.progress.notSaved", FileErrors.describe(failure)));
        }
        read();
    }
}
