package etude.format.record;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.format.record.TreeDraft.Fault;
import etude.game.Game;
import etude.game.Move;
import etude.game.NotationException;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.text.Messages;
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
    private StringJoiner proseBetween = new StringJoiner("\n");

    /** The latest chapter, which is passed on only when it is known whether prose follows it. */
    private @Nullable Chapter heldBack;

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
    public void beginFile(String name) {
        file = name;
        proseBetween = new StringJoiner("\n");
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
        header.finish(tree.mainLineEnd().position(), pasted);
        Chapter chapter = header.toChapter(chapters + 1, tree.root().position(), tree.build());
        header.title().ifPresent(this::offerTitle);
        header.faults().forEach(fault -> warn(source, fault));
        tree.faults().forEach(fault -> warn(source, fault));
        add(chapter);
    }

    public void add(Chapter chapter) throws FormatException {
        if (chapters++ == FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        if (heldBack != null) {
            consumer.accept(heldBack);
        }
        Node root = chapter.root();
        heldBack = proseBetween.length() == 0
                ? chapter
                : chapter.withRoot(root.withNotes(takeProse().followedBy(root.notes())));
    }

    public void addProse(String text) {
        proseBetween.add(text);
    }

    /** Passes on the last chapter of a file. */
    public void endFile() {
        if (heldBack != null) {
            Notes last = takeProse();
            Node root = heldBack.root();
            consumer.accept(
                    last.equals(Notes.NONE)
                            ? heldBack
                            : heldBack.withRoot(root.update(
                                    MovePath.of(root.mainLine()),
                                    end -> end.withNotes(end.notes().followedBy(last)))));
        }
        heldBack = null;
    }

    private Notes takeProse() {
        Notes notes = Notes.NONE.withComment(proseBetween.toString());
        proseBetween = new StringJoiner("\n");
        return notes;
    }

    /** Leaves out a game of which nothing can be read. */
    public void refuse(SourceText source, int offset, NotationException cause) throws FormatException {
        if (games > FileLimits.CHAPTERS) {
            throw FileLimits.tooMany();
        }
        if (firstRefusal == null) {
            String reason = String.valueOf(cause.getMessage());
            firstRefusal = inFile(
                    offset == Fault.NO_OFFSET
                            ? reason
                            : Messages.get("reading.place.line", source.lineAt(offset), reason));
        }
        warn(source, new Fault(offset, Messages.get("reading.place.leftOut", cause.getMessage())));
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

    private void warn(SourceText source, Fault fault) {
        warn(
                fault.offset() == Fault.NO_OFFSET
                        ? Messages.get("reading.place.game", games, fault.cause())
                        : Messages.get(
                                "reading.place.gameAndLine", games, source.lineAt(fault.offset()), fault.cause()));
    }

    private String inFile(String message) {
        return file.isEmpty() ? message : Messages.get("files.fault.in", file, message);
    }

    public void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(inFile(warning));
        } else {
            unlistedWarnings++;
        }
    }

    public List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        if (unlistedWarnings > 0) {
            all.add(Messages.get("reading.moreFaults", unlistedWarnings));
        }
        return all;
    }
}
