package etude.workspace;

import etude.format.StudyFormat;
import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Cursor;
import etude.study.EditHistory;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Place;
import etude.study.Ply;
import etude.study.Study;
import etude.text.Messages;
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
    /** A study and its cursor. */
    record Revision(Study study, Cursor cursor) {}

    private final String id = UUID.randomUUID().toString();
    private final String untitled;
    private final Runnable listener;
    private final EditHistory<Revision> history = new EditHistory<>();
    private Study study;
    private int chapterIndex;
    private Place root;
    private Place place;

    private StudyOrigin origin;
    private @Nullable Study saved;
    private boolean modified;

    OpenStudy(Study study, StudyOrigin origin, String untitled, Runnable listener) {
        this.untitled = untitled;
        this.listener = listener;
        this.origin = origin;
        this.saved = study;
        this.study = study;
        root = new Place(
                study.chapters().get(0).root(),
                Ply.start(study.chapters().get(0).start()));
        place = root;
    }

    public Study study() {
        return study;
    }

    public Cursor cursor() {
        return new Cursor(chapterIndex, path());
    }

    public int chapterIndex() {
        return chapterIndex;
    }

    public Chapter chapter() {
        return study().chapters().get(chapterIndex());
    }

    /** The start of the cursor's chapter. A view that walks the tree from here shares the cursor's positions and paths. */
    public Place root() {
        return root;
    }

    /** Where the cursor is in its chapter. */
    public Place place() {
        return place;
    }

    public MovePath path() {
        return place.path();
    }

    public Node node() {
        return place.node();
    }

    public Position position() {
        return place.ply().position();
    }

    /** The position in which the cursor's move was played; at the start, the start. */
    public Position previousPosition() {
        return place.ply().parent().position();
    }

    /** The actions of the turn that the cursor's move belongs to, up to that move. */
    public List<Move> lastTurn() {
        return place.ply().turnSoFar();
    }

    /** Moves the cursor by one of the steps of {@link Place}, such as {@code Place::next}. */
    public void step(UnaryOperator<Place> step) {
        goTo(step.apply(place).path());
    }

    /** Goes as far along the path as the chapter's tree does. */
    public void goTo(MovePath path) {
        goTo(new Cursor(chapterIndex(), path));
    }

    public void goTo(Cursor cursor) {
        if (!cursor.equals(cursor())) {
            history.endRun();
            show(new Revision(study, cursor));
        }
    }

    /** Plays a legal move at the cursor. One that is there already is followed. */
    public void play(Move move) {
        extend(Messages.get("study.move"), path().then(move));
    }

    /** Adds a legal line from the chapter's start, as far as it is new, and leaves the cursor. */
    public void addLine(MovePath line) {
        addLine(Messages.get("study.addLine"), line, path());
    }

    /** Adds a legal line from the chapter's start, as far as it is new, and goes to its end. */
    public void extend(String name, MovePath line) {
        addLine(name, line, line);
    }

    private void addLine(String name, MovePath line, MovePath after) {
        Place known = place.toward(line);
        if (known.path().length() == line.length()) {
            goTo(after);
            return;
        }
        // Throws before an illegal move can get into the tree.
        known.ply().then(line.moves().subList(known.path().length(), line.length()));
        editChapter(name, after, chapter -> chapter.withRoot(chapter.root().withLine(line)));
    }

    /** Changes the notes at the cursor. */
    public void editNotes(String name, UnaryOperator<Notes> change) {
        apply(name, withNotes(change), cursor(), null);
    }

    /** Sets the comment at the cursor. Calls in a row, as when typing, are one undo step. */
    public void setComment(String comment) {
        apply(Messages.get("study.comment"), withNotes(notes -> notes.withComment(comment)), cursor(), cursor());
    }

    private Study withNotes(UnaryOperator<Notes> change) {
        Node tree = chapter().root().update(path(), node -> node.withNotes(change.apply(node.notes())));
        return study().withChapter(chapterIndex(), chapter().withRoot(tree));
    }

    /** Changes the chapter at the cursor, which stays as near to its place as the new tree allows. */
    public void editChapter(String name, UnaryOperator<Chapter> change) {
        editChapter(name, path(), change);
    }

    /** Changes the chapter at the cursor, and then goes to a path. */
    public void editChapter(String name, MovePath after, UnaryOperator<Chapter> change) {
        edit(name, study().withChapter(chapterIndex(), change.apply(chapter())), new Cursor(chapterIndex(), after));
    }

    /** The chapter with this {@linkplain Chapter#id id}, wherever it has been moved; empty if it has been deleted. */
    public Optional<Chapter> chapterById(String chapterId) {
        return study.chapters().stream()
                .filter(chapter -> chapter.id().equals(chapterId))
                .findFirst();
    }

    /**
     * Changes the chapter with this id as it is now, and leaves the cursor. For an edit that finishes late.
     *
     * @return false, with nothing changed, if the chapter has been deleted
     */
    public boolean editChapterById(String name, String chapterId, UnaryOperator<Chapter> change) {
        List<Chapter> all = study.chapters().stream()
                .map(chapter -> chapter.id().equals(chapterId) ? change.apply(chapter) : chapter)
                .toList();
        boolean found = chapterById(chapterId).isPresent();
        edit(name, study.withChapters(all), cursor());
        return found;
    }

    /** Adds chapters at the end, and goes to the first of them. */
    public void addChapters(List<Chapter> added) {
        List<Chapter> all = new ArrayList<>(study().chapters());
        Cursor first = Cursor.startOf(all.size());
        if (all.addAll(added)) {
            edit(
                    added.size() == 1 ? Messages.get("study.addChapter") : Messages.get("study.addChapters"),
                    study().withChapters(all),
                    first);
        }
    }

    /** Any edit at all. The cursor goes as near to {@code after} as the changed study allows. */
    public void edit(String name, Study changed, Cursor after) {
        apply(name, changed, after, null);
    }

    /** An edit that leaves the cursor. Those in a row with equal keys, such as one job's results, are one undo step. */
    public void editInRun(String name, Study changed, Object runKey) {
        apply(name, changed, cursor(), runKey);
    }

    private void apply(String name, Study changed, Cursor after, @Nullable Object runKey) {
        if (changed.equals(study())) {
            goTo(after);
            return;
        }
        Revision before = new Revision(study, cursor());
        adopt(new Revision(changed, after));
        history.add(name, before, new Revision(study, cursor()), runKey);
        listener.run();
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

    public StudyOrigin origin() {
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
        return modified;
    }

    /** Notes that a version of the study, which edits may since have overtaken, is in a file. */
    public void markSaved(Study written, StudyOrigin file) {
        saved = written;
        modified = !study.equals(saved);
        origin = file;
        history.endRun();
        listener.run();
    }

    String id() {
        return id;
    }

    void markUnsaved() {
        saved = null;
        modified = true;
        listener.run();
    }

    private void show(Revision next) {
        adopt(next);
        listener.run();
    }

    /** Takes the study, and puts the cursor as near to where it is wanted as that allows. A mere step replays only its own moves. */
    @SuppressWarnings("ReferenceEquality") // Identity tells a step from an edit without a walk of the tree.
    private void adopt(Revision next) {
        if (next.study() != study) {
            study = next.study();
            modified = !study.equals(saved);
        }
        chapterIndex =
                Math.max(0, Math.min(next.cursor().chapter(), study.chapters().size() - 1));
        boolean sameStart = chapter().start().equals(root.ply().position());
        if (!sameStart || chapter().root() != root.node()) {
            root = new Place(
                    chapter().root(),
                    sameStart ? root.ply() : Ply.start(chapter().start()));
            place = root;
        }
        place = place.toward(next.cursor().path());
    }
}
