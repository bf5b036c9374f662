package etude.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The edits that can be undone and redone. Each keeps whole studies, which share all that it left alone. */
public final class EditHistory {
    /** A study, and where its reader is. */
    public record Revision(Study study, Cursor cursor) {}

    private record UndoStep(String name, Revision before, Revision after) {}

    private final Deque<UndoStep> done = new ArrayDeque<>();
    private final Deque<UndoStep> undone = new ArrayDeque<>();
    private @Nullable Object run;

    /**
     * Notes an edit.
     *
     * @param runKey edits in a row with equal keys, such as the letters of a comment, are one step; null joins none
     */
    public void add(String name, Revision before, Revision after, @Nullable Object runKey) {
        Revision first = runKey != null && runKey.equals(run) ? done.pop().before() : before;
        done.push(new UndoStep(name, first, after));
        undone.clear();
        run = runKey;
    }

    /** Makes the next edit a step of its own. */
    public void endRun() {
        run = null;
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(done.peek()).map(UndoStep::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(undone.peek()).map(UndoStep::name);
    }

    /** The state before the last edit. */
    public Optional<Revision> undo() {
        return shift(done, undone).map(UndoStep::before);
    }

    /** The state after the edit that was last undone. */
    public Optional<Revision> redo() {
        return shift(undone, done).map(UndoStep::after);
    }

    private Optional<UndoStep> shift(Deque<UndoStep> from, Deque<UndoStep> to) {
        endRun();
        Optional<UndoStep> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
