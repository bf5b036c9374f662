package etude.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An immutable, possible position, with the house rules that it is played under. Equal by value. */
public interface Position {
    Game game();

    Set<HouseRule> rules();

    Side sideToMove();

    /** False when the side to move has already made an action of this turn. */
    boolean startsTurn();

    /** The number that a game record gives the turn in progress, if the position carries one; else 1. */
    int moveNumber();

    /** Empty while the game goes on. */
    Optional<Outcome> outcome();

    /** Empty just when the game is over. */
    List<Move> legalMoves();

    /**
     * Reads a legal move, in either case and with or without a dash or cross between its cells.
     *
     * @throws NotationException saying why the text is no move, or the move is illegal here
     */
    Move parseMove(String text);

    /**
     * The position after a move.
     *
     * @throws NotationException saying why the move is illegal here
     */
    Position play(Move move);

    /** A legal move as the window writes it, such as {@code C3×D4}. {@link #parseMove} reads it back. */
    String display(Move move);

    /** Whose turn it is and what is due, or who won and why. */
    String status();

    /** The pieces and the board's shape, as a draft that can be edited. */
    Setup setup();

    /** The position text. It does not hold the house rules. */
    String text();

    /** The position text without its counters: equal for positions that transpose into each other. */
    String diagramText();

    /** A new mutable board in this position. */
    Board board();

    default Position play(String move) {
        return play(parseMove(move));
    }

    default Position playAll(List<Move> moves) {
        Position position = this;
        for (Move move : moves) {
            position = position.play(move);
        }
        return position;
    }

    default boolean isOver() {
        return outcome().isPresent();
    }

    /** See {@link Board#isLayingOut}. */
    default boolean isLayingOut() {
        return board().isLayingOut();
    }
}
