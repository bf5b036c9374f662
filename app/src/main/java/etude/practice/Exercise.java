package etude.practice;

import etude.game.Move;
import java.util.Map;

/** Something to practise on a board. It belongs to one thread, which asks for its prompt after every call. */
public interface Exercise {
    /** What the user can do besides moving, in the order of their buttons. */
    enum Action {
        /** Undoes half a turn, or in a game the last turn. */
        TAKE_BACK,
        /** Undoes a wrong turn. */
        TRY_AGAIN,
        HINT,
        GIVE_UP,
        /** Shows the turn that the coach has kept back. */
        SHOW_BETTER,
        /** Lets a blunder stand. */
        PLAY_ON,
        /** Starts a game against the solver from the position on the board. */
        PLAY_FROM_HERE,
        OPEN_IN_STUDY,
        /** Goes to the puzzles on a lesson's theme. */
        THEME_PUZZLES,
        NEXT,
        /** Takes a card out of the queue for good. */
        FORGET,
        ALL_PUZZLES,
        /** Asks for the win after another of a solved puzzle's defences. */
        OTHER_DEFENCE,
        SWITCH_SIDES,
        RESIGN,
        SKIP,
        PREVIOUS
    }

    Prompt prompt();

    /** Makes a legal move. It is ignored unless the prompt asks for one. */
    void play(Move move);

    /** Those that apply now. */
    Map<Action, Runnable> actions();

    boolean isFinished();

    /** Takes up again any work that was cancelled while the user was elsewhere. */
    void resume();
}
