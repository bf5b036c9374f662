package etude.library;

import etude.game.Move;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.PartialDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A record of a game, with what tells whether another is a copy of it. Texts are {@linkplain NameFolding#fold folded}, and
 * empty where they are not known.
 */
public record GameIdentity(
        Chapter chapter,
        Pairing pairing,
        List<Move> line,
        String event,
        String site,
        String round,
        String dateText,
        PartialDate date,
        GameResult result) {
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d*");
    private static final Set<String> COMPARED_APART =
            Set.of(Chapter.FIRST_PLAYER, Chapter.SECOND_PLAYER, Chapter.RESULT);

    /** What all copies of a game have in common, and is known without replaying it. The start has the house rules. */
    public record Pairing(Position start, String first, String second) {
        public static Pairing of(Chapter game, Aliases aliases) {
            return new Pairing(
                    game.start(),
                    NameFolding.fold(aliases.playerOf(GameTags.value(game, Chapter.FIRST_PLAYER))),
                    NameFolding.fold(aliases.playerOf(GameTags.value(game, Chapter.SECOND_PLAYER))));
        }

        boolean hasPlayers() {
            return !first.isEmpty() && !second.isEmpty();
        }
    }

    public static GameIdentity of(Chapter game, Aliases aliases) {
        return of(game, Pairing.of(game, aliases));
    }

    static GameIdentity of(Chapter game, Pairing pairing) {
        String date = GameTags.dateText(game);
        return new GameIdentity(
                game,
                pairing,
                game.root().mainLine(),
                NameFolding.fold(GameTags.value(game, Chapter.EVENT)),
                NameFolding.fold(GameTags.value(game, GameTags.SITE)),
                NameFolding.fold(GameTags.value(game, Chapter.ROUND)),
                NameFolding.fold(date),
                PartialDate.ofTag(date),
                GameResult.of(game));
    }

    /**
     * Start, rules and players agree; no event, site, round, date or result that both know differs; and the main lines are
     * equal, or the one without a result is a beginning of the other. Without both players, lines and tags must be equal.
     */
    public boolean isCopyOf(GameIdentity other) {
        if (!pairing.equals(other.pairing)) {
            return false;
        }
        if (!pairing.hasPlayers()) {
            return line.equals(other.line)
                    && result == other.result
                    && otherTags().equals(other.otherTags());
        }
        return agree(round, other.round)
                && agree(event, other.event)
                && agree(site, other.site)
                && (!hasResult() || !other.hasResult() || result == other.result)
                && (line.equals(other.line) || isBeginningOf(other) || other.isBeginningOf(this))
                && (agree(dateText, other.dateText) || datesAgree(other));
    }

    /** Whether this copy has got further than another: it has more moves, or the result. */
    boolean isLaterThan(GameIdentity other) {
        return line.size() > other.line.size() || (hasResult() && !other.hasResult());
    }

    /** How many moves the two main lines begin with alike. */
    public int sharedMoves(GameIdentity other) {
        int parting = Arrays.mismatch(line.toArray(), other.line.toArray());
        return parting < 0 ? line.size() : parting;
    }

    boolean hasResult() {
        return result != GameResult.NONE;
    }

    /** The tags that are known, but for the players and the result. */
    SortedMap<String, String> otherTags() {
        SortedMap<String, String> known = new TreeMap<>();
        for (Map.Entry<String, String> tag : chapter.tags().entrySet()) {
            if (!COMPARED_APART.contains(tag.getKey()) && GameTags.isKnown(tag.getValue())) {
                known.put(tag.getKey(), tag.getValue().strip());
            }
        }
        // Readers write a date in one way, which games that were stored earlier may not have.
        known.computeIfPresent(
                Chapter.DATE,
                (name, text) ->
                        PartialDate.parse(text).map(PartialDate::toString).orElse(text));
        return known;
    }

    private boolean isBeginningOf(GameIdentity other) {
        return !hasResult() && line.size() < other.line.size() && line.equals(other.line.subList(0, line.size()));
    }

    private static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }

    private boolean datesAgree(GameIdentity other) {
        if (!date.isKnown() || !other.date.isKnown()) {
            return false;
        }
        if (date.equals(other.date)) {
            return (isDateCertain() && other.isDateCertain())
                    || numbersIn(dateText).equals(numbersIn(other.dateText));
        }
        return dateAllows(other.date) || other.dateAllows(date);
    }

    /** Of a date such as 03/04/2025 only the year is certain, and yet it cannot be a day in July. */
    private boolean dateAllows(PartialDate exact) {
        return date.number() < exact.number()
                && exact.number() <= date.last()
                && (isDateCertain() || numbersIn(exact.toString()).containsAll(numbersIn(dateText)));
    }

    private boolean isDateCertain() {
        return date.hasDay() || PartialDate.parse(dateText).isPresent();
    }

    private static List<String> numbersIn(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group).toList();
    }
}
