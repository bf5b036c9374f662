package etude.format.sgf;

import etude.format.record.ChapterCollector;
import etude.format.record.RecordHeader;
import etude.format.record.TreeDraft;
import etude.game.Cell;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import java.util.Map;
import java.util.Optional;

/** What SGF leaves to each game. Its readers throw a {@link NotationException} at faulty text. */
public interface SgfDialect {
    Game game();

    /** The start that a first node describes in the game's own properties. */
    Position readStart(SgfNode root);

    /** Those properties for a start; empty if they cannot describe it. */
    Optional<Map<String, String>> writeStart(Position start);

    /** Whether a property of the first node tells of the start or the dialect, and so is no tag. */
    boolean isOwn(String name, String value);

    Cell readPoint(String point);

    String writePoint(Cell cell);

    /** One action of a turn, in Etude's notation. */
    String readAction(String action);

    String writeAction(Move move);

    /** Reads a tree whose moves are not in {@code W} and {@code B}; empty for a tree whose moves are. */
    default Optional<TreeDraft> readOwnTree(SgfNode root, RecordHeader header, ChapterCollector collector) {
        return Optional.empty();
    }

    /** Whether a tree is no game, but something that a site appends to the game before it. */
    default boolean isAppendedLog(SgfNode game, SgfNode root) {
        return false;
    }
}
