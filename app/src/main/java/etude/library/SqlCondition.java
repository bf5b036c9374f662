package etude.library;

import etude.game.Side;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A {@link GameFilter} in SQL, for the columns that games and visits both have.
 *
 * @param text begins with AND, unless it is empty
 */
record SqlCondition(String text, List<Object> values) {
    static SqlCondition of(GameFilter filter, PlayerRows players) throws SQLException, IOException {
        StringBuilder text = new StringBuilder();
        List<Object> values = new ArrayList<>();
        if (filter.hasDates()) {
            text.append(" AND day BETWEEN ? AND ?");
            values.addAll(List.of(filter.firstDay(), filter.to().last()));
        }
        if (!filter.player().isEmpty()) {
            List<Long> ids = players.idsOf(filter.player());
            StringJoiner sides = new StringJoiner(" OR ", " AND (", ")");
            for (Side side : Side.values()) {
                if (filter.allows(side)) {
                    sides.add((side == Side.FIRST ? "first_player IN " : "second_player IN ") + Sql.places(ids.size()));
                    values.addAll(ids);
                }
            }
            text.append(sides);
        }
        return new SqlCondition(text.toString(), values);
    }

    /** A statement's values: those that it has before the condition, and then the condition's. */
    Object[] after(Object... before) {
        return Stream.concat(Stream.of(before), values.stream()).toArray();
    }
}
