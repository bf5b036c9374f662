package etude.workspace;

import etude.format.StudyFormat;
import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.EditHistory;
import etude.study.EditHistory.State;
import etude.study.MovePath;
import etude.study.Navigation;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A study being read and edited. Every edit has a name for the Undo menu, such as "Add Line"; one that changes nothing
 * is no undo step, and neither is moving the cursor.
 */
public final class OpenStudy {
    private final String id = UUID.randomUUID().toString();
    private final String untitled;
    private final Runnable listener;
    private final EditHistory history = new EditHistory();
    private final Replay replay = new Replay();
    private State state;
    private List<Position> positions;
    private Origin origin;
    private @Nullable Study saved;

    OpenStudy(Study study, Origin origin, String untitled, Runnable listener) {
        this.untitled = untitled;
        this.listener = listener;
        this.origin = origin;
        this.saved = study;
        this.state = new State(study, Cursor.startOf(0));
        this.positions = replay.along(study.chapters().get(0).start(), List.of());
    }

    public Study study() {
        return state.study();
    }

    public Cursor cursor() {
        return state.cursor();
    }

    public int chapterIndex() {
        return cursor().chapter();
    }

    public Chapter chapter() {
        return study().chapters().get(chapterIndex());
    }

    public MovePath path() {
        return cursor().path();
    }

    public Node node() {
        return chapter().root().find(path()).orElseThrow();
    }

    public Position position() {
        return positions.get(positions.size() - 1);
    }

    /** The position in which the cursor's move was played; at the start, the start. */
    public Position previousPosition() {
        return positions.get(Math.max(0, positions.size() - 2));
    }

    /** The actions of the turn that the cursor's move belongs to, up to that move. */
    public List<Move> lastTurn() {
        List<Move> moves = path().moves();
        int first = Math.max(0, moves.size() - 1);
        while (first > 0 && !positions.get(first).startsTurn()) {
            first--;
        }
        return moves.subList(first, moves.size());
    }

    /** Goes as far along the path as the chapter's tree does. */
    public void goTo(MovePath path) {
        goTo(new Cursor(chapterIndex(), path));
    }

    public void goTo(Cursor cursor) {
        if (!cursor.equals(cursor())) {
            history.endRun();
            show(settled(study(), cursor));
        }
    }

    /** Plays a legal move at the cursor. One that is there already is followed. */
    public void play(Move move) {
        extend("Move", path().then(move));
    }

    /** Adds a legal line from the chapter's start, as far as it is new, and leaves the cursor. */
    public void addLine(MovePath line) {
        editChapter("Add Line", path(), chapter -> withLine(chapter, line));
    }

    /** Adds a legal line from the chapter's start, as far as it is new, and goes to its end. */
    public void extend(String name, MovePath line) {
        editChapter(name, line, chapter -> withLine(chapter, line));
    }

    private static Chapter withLine(Chapter chapter, MovePath line) {
        chapter.positionAt(line); // Throws before an illegal move can get into the tree.
        return chapter.withRoot(chapter.root().withLine(line));
    }

    /** Changes the notes at the cursor. */
    public void editNotes(String name, UnaryOperator<Notes> change) {
        apply(name, withNotes(change), cursor(), null);
    }

    /** Sets the comment at the cursor. Calls in a row, as when typing, are one undo step. */
    public void setComment(String comment) {
        apply("Comment", withNotes(notes -> notes.withComment(comment)), cursor(), cursor());
    }

    private Study withNotes(UnaryOperator<Notes> change) {
        Node root = chapter().root().update(path(), node -> node.withNotes(change.apply(node.notes())));
        return study().withChapter(chapterIndex(), chapter().withRoot(root));
    }

    /** Changes the chapter at the cursor, which stays as near to its place as the new tree allows. */
    public void editChapter(String name, UnaryOperator<Chapter> change) {
        editChapter(name, path(), change);
    }

    /** Changes the chapter at the cursor, and then goes to a path. */
    public void editChapter(String name, MovePath after, UnaryOperator<Chapter> change) {
        edit(name, study().withChapter(chapterIndex(), change.apply(chapter())), new Cursor(chapterIndex(), after));
    }

    /** Adds chapters at the end, and goes to the first of them. */
    public void addChapters(List<Chapter> added) {
        List<Chapter> all = new ArrayList<>(study().chapters());
        Cursor first = Cursor.startOf(all.size());
        if (all.addAll(added)) {
            edit(added.size() == 1 ? "Add Chapter" : "Add Chapters", study().withChapters(all), first);
        }
    }

    /** Any edit at all. The cursor goes as near to {@code after} as the changed study allows. */
    public void edit(String name, Study changed, Cursor after) {
        apply(name, changed, after, null);
    }

    private void apply(String name, Study changed, Cursor after, @Nullable Object runKey) {
        if (changed.equals(study())) {
            goTo(after);
            return;
        }
        State next = settled(changed, after);
        history.add(name, state, next, runKey);
        show(next);
    }

    public Optional<String> undoName() {
        return history.undoName();
    }

    public Optional<String> redoName() {
        return history.redoName();
    }

    public void undo() {
        history.undo().ifPresent(this::show);
    }

    public void redo() {
        history.redo().ifPresent(this::show);
    }

    public Origin origin() {
        return origin;
    }

    /** What to call it: its title, or else its file's name. */
    public String name() {
        Path file = origin.file();
        if (!study().title().isBlank()) {
            return study().title();
        }
        return file == null ? untitled : String.valueOf(file.getFileName()).replace(StudyFormat.STUDY_ENDING, "");
    }

    /** Whether closing it would lose something. */
    public boolean isModified() {
        return !study().equals(saved);
    }

    /** Notes that a version of the study, which edits may since have overtaken, is in a file. */
    public void markSaved(Study written, Origin file) {
        saved = written;
        origin = file;
        history.endRun();
        listener.run();
    }

    String id() {
        return id;
    }

    void markUnsaved() {
        saved = null;
        listener.run();
    }

    private static State settled(Study study, Cursor cursor) {
        int index = Math.max(0, Math.min(cursor.chapter(), study.chapters().size() - 1));
        MovePath path = Navigation.existingPart(study.chapters().get(index).root(), cursor.path());
        return new State(study, new Cursor(index, path));
    }

    private void show(State next) {
        state = next;
        positions = replay.along(chapter().start(), path().moves());
        listener.run();
    }
}
