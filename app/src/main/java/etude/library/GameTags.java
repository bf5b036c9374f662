package etude.library;

import etude.game.Side;
import etude.study.Chapter;
import etude.study.PartialDate;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a game's tags say. Whatever they do not know is empty. */
final class GameTags {
    static final String SITE = "Site";

    /** PGN has {@code ?}, {@code *} and {@code ????.??.??} for what is not known, and a dash for what does not apply. */
    private static final Pattern UNKNOWN = Pattern.compile("[?*./\\s-]*");

    /** Such as 1500, 1500?, 1,500, (1500), 1500.4 or 1500 (provisional); but not a rank such as 12k. */
    private static final Pattern RATING =
            Pattern.compile("[(~]?(-?(?:\\d[,.]\\d{3}|\\d{3,4}|[1-9]\\d?(?=\\??$)))(?!\\d)");

    private GameTags() {}

    static boolean isKnown(String value) {
        return !UNKNOWN.matcher(value).matches();
    }

    static String value(Chapter game, String name) {
        String value = game.tags().getOrDefault(name, "");
        return isKnown(value) ? value.strip() : "";
    }

    /** For lists, which hide only PGN's two signs for nothing. */
    static String shown(Chapter game, String name) {
        String value = game.tags().getOrDefault(name, "").strip();
        return value.equals("?") || value.equals("-") ? "" : value;
    }

    static OptionalInt rating(Chapter game, Side side) {
        Matcher rating = RATING.matcher(value(game, side == Side.FIRST ? Chapter.FIRST_RATING : Chapter.SECOND_RATING));
        return rating.lookingAt()
                ? OptionalInt.of(Integer.parseInt(rating.group(1).replaceAll("[,.]", "")))
                : OptionalInt.empty();
    }

    /** The date as it is written. Some sites give only {@code UTCDate}. */
    static String dateText(Chapter game) {
        String local = value(game, Chapter.DATE);
        String universal = value(game, "UTCDate");
        return universal.isEmpty() || PartialDate.ofTag(local).isKnown() ? local : universal;
    }
}
