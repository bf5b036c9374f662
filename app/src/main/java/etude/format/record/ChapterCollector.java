package etude.format.record;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.game.Game;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what one reading finds, whatever the format. It passes the chapters on one by one, and keeps the title and the
 * warnings. Text that stands between records becomes a comment: on the next chapter's start, or at the end of the last.
 */
public final class ChapterCollector {
    private static final int MAX_WARNINGS = 1000;

    private final Consumer<Chapter> consumer;
    private final boolean pasted;
    private final List<String> warnings = new ArrayList<>();
    private final Map<Game, Map<String, Move>> knownMoves = new HashMap<>();
    private final RecentResults<String, Notes> comments = new RecentResults<>();
    private final RecentResults<String, Position> starts = new RecentResults<>();
    private StringJoiner remarks = new StringJoiner("\n");
    private @Nullable Chapter latest;
    private @Nullable String firstRefusal;
    private @Nullable String title;
    private String file = "";
    private int chapters;
    private int games;
    private int unlistedWarnings;

    /** Pasted moves are not given the result that they lead to, since they may become part of another game. */
    public ChapterCollector(Consumer<Chapter> consumer, boolean pasted) {
        this.consumer = consumer;
        this.pasted = pasted;
    }

    /** Names the file of an archive that the warnings from now on are about. */
    public void enter(String name) {
        file = name.isEmpty() ? "" : name + ": ";
        remarks = new StringJoiner("\n");
    }

    /** Counts a game or position, which the warnings from now on name, and returns its number. */
    public int beginGame() {
        return ++games;
    }

    /** Engine matches put the same few comments on every move. */
    public RecentResults<String, Notes> comments() {
        return comments;
    }

    public RecentResults<String, Position> starts() {
        return starts;
    }

    public TreeDraft newTree(Position start) {
        return new TreeDraft(start, knownMoves.computeIfAbsent(start.game(), unused -> new HashMap<>()));
    }

    /** Adds a record's game, and warns of its faults. */
    public void add(RecordHeader header, TreeDraft tree, SourceText source) throws FormatException {
        tree.faults().forEach(fault -> warn(source.lineAt(fault.offset()), fault.cause()));
        header.finish(tree.mainLineEnd().position(), pasted);
        add(header.toChapter(chapters + 1, tree.root().position(), tree.build()));
    }

    public void add(Chapter chapter) throws FormatException {
        if (chapters++ == FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        if (latest != null) {
            consumer.accept(latest);
        }
        Node root = chapter.root();
        latest = remarks.length() == 0
                ? chapter
                : chapter.withRoot(root.withNotes(takeRemarks().followedBy(root.notes())));
    }

    public void remark(String text) {
        remarks.add(text);
    }

    /** Passes on the last chapter of a file. */
    public void leave() {
        if (latest != null) {
            Notes last = takeRemarks();
            Node root = latest.root();
            consumer.accept(
                    last.equals(Notes.NONE)
                            ? latest
                            : latest.withRoot(root.update(
                                    MovePath.of(root.mainLine()),
                                    end -> end.withNotes(end.notes().followedBy(last)))));
        }
        latest = null;
    }

    private Notes takeRemarks() {
        Notes notes = Notes.NONE.withComment(remarks.toString());
        remarks = new StringJoiner("\n");
        return notes;
    }

    /** Leaves out a game of which nothing can be read. */
    public void refuse(int line, NotationException cause) throws FormatException {
        if (games > FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        firstRefusal = firstRefusal == null ? file + "line " + line + ": " + cause.getMessage() : firstRefusal;
        warn(line, "left out: " + cause.getMessage());
    }

    /** Why nothing could be read, if anything was tried. */
    public Optional<String> failure() {
        return Optional.ofNullable(firstRefusal).or(() -> warnings.stream().findFirst());
    }

    public int chapters() {
        return chapters;
    }

    /** The games and positions that were met, whether or not they could be read. */
    public int games() {
        return games;
    }

    /** The first title that a record gives is the study's. */
    public void offerTitle(String offered) {
        title = title == null ? offered : title;
    }

    public Optional<String> title() {
        return Optional.ofNullable(title);
    }

    public void warn(int line, String cause) {
        warn("game " + games + ", line " + line + ", " + cause);
    }

    public void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(file + warning);
        } else {
            unlistedWarnings++;
        }
    }

    public List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        if (unlistedWarnings > 0) {
            all.add("and " + unlistedWarnings + " more faults");
        }
        return all;
    }
}
