package etude.ui.activity;

/** Passing messages at the foot of the window. */
public interface Notices {
    void say(String message);

    /** In the colour of a warning. */
    void warn(String message);
}
