package etude.library;

import etude.game.Position;
import etude.study.Chapter;
import java.io.IOException;
import java.util.List;

/** Recorded games: the library's, or a study's chapters. Any method may be slow, and may be called on any thread. */
public interface GameCollection {
    /** In the order in which they were added. */
    List<GameEntry> entries(GameFilter filter) throws IOException;

    /** All the games. If nothing has changed since an earlier listing, it may give that very one. */
    GameListing list(GameListing earlier) throws IOException;

    /** The games themselves, in the same order, without any that has been deleted since it was listed. */
    List<Chapter> chapters(List<GameEntry> entries) throws IOException;

    /** Everyone who is named, those with the most games first. */
    List<String> players() throws IOException;

    Aliases aliases() throws IOException;

    /**
     * What the games' main lines played in a position.
     *
     * @param listed how many of the games to name, at most
     */
    PositionStatistics explore(Position position, GameFilter filter, int listed) throws IOException;
}
