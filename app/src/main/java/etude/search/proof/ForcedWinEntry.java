package etude.search.proof;

import etude.game.MoveCode;

/** What an {@link ForcedWinSearch} knows of a position, packed for the table. */
final class ForcedWinEntry {
    /** Nothing is known: it is won in more turns than can be asked about, if at all. */
    static final long BLANK = of(255, 0, 0, MoveCode.NONE);

    private ForcedWinEntry() {}

    /**
     * @param failedBelow a search of the given effort found no win in fewer turns than this
     * @param move the one that settled the node
     */
    static long of(int provenIn, int failedBelow, int effort, int move) {
        return move | provenIn << 14 | (long) failedBelow << 22 | (long) effort << 30;
    }

    static int move(long fact) {
        return (int) fact & (MoveCode.LIMIT - 1);
    }

    static int provenIn(long fact) {
        return (int) (fact >>> 14) & 255;
    }

    static int failedBelow(long fact) {
        return (int) (fact >>> 22) & 255;
    }

    static int effort(long fact) {
        return (int) (fact >>> 30) & 255;
    }
}
