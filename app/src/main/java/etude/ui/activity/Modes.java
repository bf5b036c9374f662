package etude.ui.activity;

import etude.ui.command.Listeners;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The mode that has the window, if any. */
public final class Modes {
    private final Listeners<Optional<Mode>> listeners = new Listeners<>();
    private @Nullable Mode mode;

    public Optional<Mode> current() {
        return Optional.ofNullable(mode);
    }

    public void onChange(Consumer<Optional<Mode>> listener) {
        listeners.add(listener);
    }

    /** Puts a mode in the place of the study, or of the mode that is there, if that agrees to go. */
    public void enter(Mode next) {
        if (!next.equals(mode) && tryLeave()) {
            mode = next;
            listeners.tell(current());
            next.entered();
        }
    }

    /** Goes back to the study or the welcome screen, without asking the mode. */
    public void leave() {
        Mode old = mode;
        if (old != null) {
            mode = null;
            old.left();
            listeners.tell(current());
        }
    }

    /** Leaves the mode, if there is one and it agrees. Returns whether none is left. */
    public boolean tryLeave() {
        if (mode != null && mode.mayLeave()) {
            leave();
        }
        return mode == null;
    }

    public void goBack() {
        current().filter(unused -> tryLeave()).ifPresent(Mode::wentBack);
    }
}
