package etude.library;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Narrows the library to the few games that a record may be a copy of. {@link GameIdentity#isCopyOf} decides. */
final class CopyFinder {
    /** Sorts after every character of a line. */
    private static final String AFTER_ALL = "\u007f";

    private static final String CANDIDATES = """
            SELECT game FROM lines
            WHERE first_player = ?1 AND second_player = ?2 AND line BETWEEN ?3 AND ?4
                AND (round IN ('', ?5) OR ?5 = '') AND (event IN ('', ?6) OR ?6 = '') AND (site IN ('', ?7) OR ?7 = '')
                AND (day % 100 = 0 OR ?8 % 100 = 0 OR day = ?8)
                AND (result IN (0, ?9) OR ?9 IS NULL)""";

    private final Sql sql;
    private final PlayerRows players;

    CopyFinder(Sql sql, PlayerRows players) {
        this.sql = sql;
        this.players = players;
    }

    /** Their ids, the oldest first. */
    List<Long> candidates(IndexedGame game) throws SQLException, IOException {
        List<Long> found = new ArrayList<>();
        String line = game.key().line();
        boolean open = game.entry().result() == GameResult.NONE;
        for (long first : idsOf(game.entry().first())) {
            for (long second : idsOf(game.entry().second())) {
                found.addAll(
                        open
                                ? between(first, second, line, line + AFTER_ALL, game, null)
                                : between(
                                        first,
                                        second,
                                        line,
                                        line,
                                        game,
                                        game.entry().result()));
                for (String shorter : beginningsOf(line, first, second)) {
                    found.addAll(between(first, second, shorter, shorter, game, GameResult.NONE));
                }
            }
        }
        found.sort(null);
        return found;
    }

    private List<Long> idsOf(GamePlayer player) throws SQLException, IOException {
        return GameTags.isKnown(player.name()) ? players.idsOf(player.name()) : List.of(GameWriter.NO_PLAYER);
    }

    /** @param result what a game must have if it has any; null to allow all */
    private List<Long> between(
            long first, long second, String from, String to, IndexedGame game, @Nullable GameResult result)
            throws SQLException, IOException {
        return sql.rows(
                CANDIDATES,
                row -> row.getLong("game"),
                first,
                second,
                from,
                to,
                game.key().round(),
                game.key().event(),
                game.key().site(),
                game.entry().date().number(),
                result == null ? null : result.code);
    }

    /**
     * The players' stored lines that are beginnings of this one. Each step takes the nearest line below a bound, and skips to
     * where that parts from this one. So a match of thousands of games costs only a few steps.
     */
    private List<String> beginningsOf(String line, long first, long second) throws SQLException, IOException {
        List<String> beginnings = new ArrayList<>();
        int length = line.length() - 1;
        while (length > 0) {
            Optional<String> nearest =
                    sql.rows("""
                    SELECT line FROM lines WHERE first_player = ? AND second_player = ? AND line <= ?
                    ORDER BY line DESC LIMIT 1""", row -> row.getString("line"), first, second, line.substring(0, length)).stream()
                            .findFirst();
            if (nearest.isEmpty()) {
                break;
            }
            length = Arrays.mismatch(nearest.get().toCharArray(), line.toCharArray());
            if (length == nearest.get().length()) {
                beginnings.add(nearest.get());
                length--;
            }
        }
        return beginnings;
    }
}
