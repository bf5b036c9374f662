package etude.games.tzaar.board;

import java.util.Locale;

/** What kind of action is due. */
public enum Phase {
    PLACE,
    /** White's single opening capture. */
    OPEN,
    /** A turn's first action, which must capture. */
    FIRST,
    /** Its second, which captures, stacks or passes. */
    SECOND;

    /** Its name in position text. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
