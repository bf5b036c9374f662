package etude.puzzle;

import etude.game.Position;
import java.util.List;
import java.util.Random;

/** What the game-blind puzzle miner needs to know of a game. */
public interface Tactics {
    /** The most telling first. */
    default List<PuzzleTheme> themes() {
        return List.of();
    }

    /** A start for self-play, drawn from all those that the game is played from. */
    Position variedStart(Random random);
}
