package etude.format;

import etude.format.io.FormatException;
import etude.game.Game;
import etude.game.Move;
import etude.game.NotationException;
import etude.study.Chapter;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What one reading has gathered so far, whatever the format: chapters, warnings and progress. */
final class Intake {
    private static final int MAX_WARNINGS = 1000;
    private static final int MAX_SHARED_NOTES = 1 << 16;
    private static final int CHARACTERS_A_REPORT = 1 << 15;

    private final String text;
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;
    private final List<Chapter> chapters = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<Game, Map<String, Move>> moves = new HashMap<>();
    private final Map<String, Notes> notes = new HashMap<>();
    private @Nullable String firstRefusal;
    private @Nullable String title;
    private int games;
    private int unlistedWarnings;
    private int nextReport;
    private int countedUpTo;
    private int countedLines = 1;

    Intake(String text, DoubleConsumer progress, BooleanSupplier cancelled) {
        this.text = text;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** All that is being read, with {@code \n} between its lines. */
    String text() {
        return text;
    }

    /**
     * Tells how far the reading has come.
     *
     * @throws CancellationException if the user has had enough
     */
    void reached(int offset) {
        if (offset >= nextReport) {
            nextReport = offset + CHARACTERS_A_REPORT;
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            progress.accept(offset / (double) Math.max(1, text.length()));
        }
    }

    void add(Chapter chapter) throws FormatException {
        if (chapters.size() == FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        chapters.add(chapter);
    }

    /** Counts a game or position, which the warnings from now on name, and returns its number. */
    int beginGame() {
        return ++games;
    }

    /** Adds a record's game, and warns of its faults. */
    void add(RecordHeader header, TreeDraft tree) throws FormatException {
        tree.faults().forEach(fault -> warn(fault.offset(), fault.cause()));
        add(header.toChapter(chapters.size() + 1, tree.root().position(), tree.build()));
    }

    /** Leaves out a game of which nothing can be read. */
    void refuse(int offset, NotationException cause) throws FormatException {
        if (firstRefusal == null) {
            firstRefusal = "line " + lineAt(offset) + ": " + cause.getMessage();
        }
        if (games > FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        warn(offset, "left out: " + cause.getMessage());
    }

    Optional<String> firstRefusal() {
        return Optional.ofNullable(firstRefusal);
    }

    /** The first title that a record gives is the study's. */
    void offerTitle(String offered) {
        title = title == null ? offered : title;
    }

    Optional<String> title() {
        return Optional.ofNullable(title);
    }

    void warn(int offset, String cause) {
        warn("game " + games + ", line " + lineAt(offset) + ", " + cause);
    }

    List<Chapter> chapters() {
        return chapters;
    }

    void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        } else {
            unlistedWarnings++;
        }
    }

    List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        if (unlistedWarnings > 0) {
            all.add("and " + unlistedWarnings + " more faults");
        }
        return all;
    }

    /** The line that an offset is on, from 1. It counts from the last answer, so that many warnings stay cheap. */
    int lineAt(int offset) {
        for (; countedUpTo < Math.min(offset, text.length()); countedUpTo++) {
            countedLines += text.charAt(countedUpTo) == '\n' ? 1 : 0;
        }
        for (; countedUpTo > offset; countedUpTo--) {
            countedLines -= text.charAt(countedUpTo - 1) == '\n' ? 1 : 0;
        }
        return countedLines;
    }

    /** A game's moves by their own text: a large file repeats a few thousand of them, which need be parsed only once. */
    Map<String, Move> knownMoves(Game game) {
        return moves.computeIfAbsent(game, unused -> new HashMap<>());
    }

    /** Adds a PGN comment. Engine matches put the same few on every move, so a lone one is read once, and shared. */
    Notes withComment(Notes earlier, String comment) {
        if (!earlier.equals(Notes.NONE)) {
            return PgnText.readComment(earlier, comment);
        }
        if (notes.size() == MAX_SHARED_NOTES) {
            notes.clear();
        }
        return notes.computeIfAbsent(comment, unused -> PgnText.readComment(Notes.NONE, comment));
    }
}
