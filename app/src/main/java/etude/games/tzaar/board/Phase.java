package etude.games.tzaar.board;

import java.util.Locale;

/** What kind of action is due. */
public enum Phase {
    PLACE("place a piece"),
    OPEN("make the opening capture"),
    FIRST("capture"),
    SECOND("capture, stack or pass");

    private final String due;

    Phase(String due) {
        this.due = due;
    }

    /** What the side to move must do, in words. */
    public String due() {
        return due;
    }

    /** Its name in position text. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
