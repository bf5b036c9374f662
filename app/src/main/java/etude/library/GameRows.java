package etude.library;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.study.Chapter;
import etude.study.PartialDate;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Reads a library's rows as games. */
record GameRows(Path file, Formats formats) {
    /** A game as the library stores it. */
    static String textOf(Chapter chapter) throws FormatException {
        return StudyFormat.JSON.text(Study.of("", List.of(chapter)));
    }

    /** Empty if the game has been deleted. */
    Optional<String> text(Sql sql, long id) throws SQLException, IOException {
        return sql.rows("SELECT study FROM records WHERE game = ?", row -> row.getString("study"), id).stream()
                .findFirst();
    }

    Chapter chapter(String text) throws FormatException {
        try {
            return formats.reader().read(text, "").study().chapters().get(0);
        } catch (FormatException error) {
            throw new FormatException(Messages.get("library.fault.gameDamaged", file, error.getMessage()), error);
        }
    }

    /** @param selection what follows WHERE */
    List<GameEntry> entries(Sql sql, Aliases aliases, String selection, Object... values)
            throws SQLException, IOException {
        return sql.rows("SELECT * FROM games WHERE " + selection, row -> entry(row, aliases), values);
    }

    private GameEntry entry(ResultSet row, Aliases aliases) throws SQLException, FormatException {
        String game = row.getString("game");
        return new GameEntry(
                        row.getLong("id"),
                        formats.games()
                                .byId(game)
                                .orElseThrow(() ->
                                        new FormatException(Messages.get("library.fault.unknownGame", file, game))),
                        row.getString("name"),
                        player(row, "first_name", "first_rating", "first_accuracy"),
                        player(row, "second_name", "second_rating", "second_accuracy"),
                        GameResult.ofCode(row.getInt("result")),
                        new PartialDate(row.getInt("day")),
                        row.getString("event"),
                        row.getString("round"),
                        row.getInt("moves"),
                        row.getString("words"))
                .under(aliases);
    }

    private static GamePlayer player(ResultSet row, String name, String rating, String accuracy) throws SQLException {
        return new GamePlayer(
                row.getString(name),
                row.getObject(rating) instanceof Number known ? OptionalInt.of(known.intValue()) : OptionalInt.empty(),
                row.getObject(accuracy) instanceof Number known
                        ? OptionalDouble.of(known.doubleValue())
                        : OptionalDouble.empty());
    }
}
