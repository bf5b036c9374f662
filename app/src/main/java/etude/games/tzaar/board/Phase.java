package etude.games.tzaar.board;

import etude.text.Messages;
import java.util.Locale;

/** What kind of action is due. */
public enum Phase {
    PLACE(Messages.get("tzaar.placeAPiece")),
    OPEN(Messages.get("tzaar.makeOpeningCapture")),
    FIRST(Messages.get("tzaar.capture")),
    SECOND(Messages.get("tzaar.captureStackOrPass"));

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
