package etude.ui.shell;

/** A part of the window. */
public interface Feature {
    /** Adds its commands and panels. Runs once, on the event thread, while the user waits: leave all else for later. */
    void install(Shell shell);
}
