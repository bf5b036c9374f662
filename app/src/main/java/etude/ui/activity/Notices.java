package etude.ui.activity;

/** Messages that the status bar shows for a few seconds. */
public interface Notices {
    void say(String message);

    /** In the colour of a warning. */
    void warn(String message);
}
