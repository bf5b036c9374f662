package etude.puzzle;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.idea.Idea;
import etude.idea.IdeaCatalogue;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Random;

/** What the puzzle miner needs to know of a game. */
public interface Tactics {
    /** The game's catalogue, whose ideas are the themes of its puzzles. */
    default IdeaCatalogue ideas() {
        return IdeaCatalogue.BASIC;
    }

    /** Those of which a pack must have puzzles. */
    default List<Idea> puzzleIdeas() {
        return ideas().all();
    }

    /** A start for self-play, drawn from all those that the game is played from. */
    Position variedStart(Random random);

    /** Whether a position is past the opening and short of the ending. */
    default boolean isMiddlegame(Position position) {
        return false;
    }

    /** Whether so many turns are alike that a search for one that stands out would be wasted. */
    default boolean isQuiet(Position position) {
        return false;
    }

    /** Whether a side is so short of something that it may be lost within two turns. It only tells the miner where to look. */
    default boolean isInDanger(Position position, Side side) {
        return true;
    }

    /** Whether the game may end within the {@linkplain #longestClearWin longest clear win}. It too only tells the miner where to look. */
    default boolean mayEndSoon(Position position) {
        return true;
    }

    /** How far a careless player of self-play may misjudge a move's {@linkplain #temptation temptation}. */
    default double carelessness() {
        return 2;
    }

    /** The moves that a rule of thumb, other than greed, picks without a look at the reply. None if the game has no such rule. */
    default List<Move> ruleOfThumb(Position position) {
        return List.of();
    }

    /** A longer win is found only by counting, and cannot be followed when it is shown. The miner looks for none. */
    default int longestClearWin() {
        return 4;
    }

    /** Whether such a key makes a poor puzzle: players find it without thought, or cannot see why it is best. */
    default boolean isPlain(Line key, Goal goal) {
        return false;
    }

    /** Whether two finished games are lost in the same way, so that what is said of one fits the other. */
    default boolean endAlike(Position one, Position other) {
        return true;
    }

    /**
     * How much a legal move tempts someone who does not look at the reply: about 2 for a piece won. A turn's is the sum of its moves'.
     */
    default int temptation(Position position, Move move) {
        return 0;
    }
}
