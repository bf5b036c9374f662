package etude.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The edits that can be undone and redone. Each keeps whole immutable states, which share all that it left alone. */
public final class EditHistory<S> {
    private record UndoStep<S>(String name, S before, S after) {}

    private final Deque<UndoStep<S>> done = new ArrayDeque<>();
    private final Deque<UndoStep<S>> undone = new ArrayDeque<>();
    private @Nullable Object run;

    /**
     * Notes an edit.
     *
     * @param runKey edits in a row with equal keys, such as the letters of a comment, are one step; null joins none
     */
    public void add(String name, S before, S after, @Nullable Object runKey) {
        S first = runKey != null && runKey.equals(run) ? done.pop().before() : before;
        done.push(new UndoStep<>(name, first, after));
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
    public Optional<S> undo() {
        return shift(done, undone).map(UndoStep::before);
    }

    /** The state after the edit that was last undone. */
    public Optional<S> redo() {
        return shift(undone, done).map(UndoStep::after);
    }

    private Optional<UndoStep<S>> shift(Deque<UndoStep<S>> from, Deque<UndoStep<S>> to) {
        endRun();
        Optional<UndoStep<S>> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
