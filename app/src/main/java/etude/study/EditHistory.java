package etude.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The edits that can be undone and redone. Each keeps whole studies, which share all that it left alone. */
public final class EditHistory {
    /** A study, and where its reader is. */
    public record State(Study study, Cursor cursor) {}

    private record Step(String name, State before, State after) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private @Nullable Object run;

    /**
     * Notes an edit.
     *
     * @param runKey edits in a row with equal keys, such as the letters of a comment, are one step; null joins none
     */
    public void add(String name, State before, State after, @Nullable Object runKey) {
        State first = runKey != null && runKey.equals(run) ? done.pop().before() : before;
        done.push(new Step(name, first, after));
        undone.clear();
        run = runKey;
    }

    /** Makes the next edit a step of its own. */
    public void endRun() {
        run = null;
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(done.peek()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(undone.peek()).map(Step::name);
    }

    /** The state before the last edit. */
    public Optional<State> undo() {
        return shift(done, undone).map(Step::before);
    }

    /** The state after the edit that was last undone. */
    public Optional<State> redo() {
        return shift(undone, done).map(Step::after);
    }

    private Optional<Step> shift(Deque<Step> from, Deque<Step> to) {
        endRun();
        Optional<Step> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
