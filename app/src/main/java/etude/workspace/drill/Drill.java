package etude.workspace.drill;

import etude.game.Move;
import java.util.Map;

/** Questions on a board, one after another. It belongs to one thread, and is asked for its prompt after every call. */
public interface Drill {
    /** What the user can do besides moving. */
    enum Offer {
        RETRY,
        NEXT,
        HINT,
        REVEAL,
        PUZZLES,
        PREVIOUS,
        SKIP,
        SWITCH_SIDES,
        FORGET
    }

    Prompt prompt();

    /** A legal move, while the prompt asks for one. */
    void play(Move move);

    /** Those that apply now. */
    Map<Offer, Runnable> offers();

    boolean isFinished();
}
