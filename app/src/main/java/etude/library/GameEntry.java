package etude.library;

import etude.analysis.review.Review;
import etude.game.Game;
import etude.game.Side;
import etude.study.Chapter;
import etude.study.PartialDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is known of a game without reading its moves.
 *
 * @param id what its collection knows it by; later games have greater ones
 * @param moves the length of its main line
 * @param words its name, game and tags' values, {@linkplain NameFolding#fold folded} for searching
 */
public record GameEntry(
        long id,
        Game game,
        String name,
        GamePlayer first,
        GamePlayer second,
        GameResult result,
        PartialDate day,
        String event,
        String round,
        int moves,
        String words) {
    /** The latest first, and those without a date last. */
    public static final Comparator<GameEntry> LATEST_FIRST = Comparator.comparing(GameEntry::day)
            .thenComparingLong(GameEntry::id)
            .reversed();

    /** Whether a chapter records a game, if only one that was forfeited: a puzzle or a bare position does not. */
    static boolean isGame(Chapter chapter) {
        return chapter.puzzle() == null
                && (!chapter.root().children().isEmpty()
                        || Stream.of(Chapter.FIRST_PLAYER, Chapter.SECOND_PLAYER)
                                .anyMatch(chapter.tags()::containsKey));
    }

    static GameEntry of(long id, Chapter chapter) {
        int moves = chapter.root().mainLine().size();
        Optional<Review> review =
                Review.storedIn(chapter).filter(stored -> stored.end().length() == moves);
        PartialDate day = PartialDate.ofTag(tag(chapter, Chapter.DATE));
        return new GameEntry(
                id,
                chapter.game(),
                chapter.name(),
                new GamePlayer(tag(chapter, Chapter.FIRST_PLAYER), accuracy(review, Side.FIRST)),
                new GamePlayer(tag(chapter, Chapter.SECOND_PLAYER), accuracy(review, Side.SECOND)),
                GameResult.of(chapter),
                day.isKnown() ? day : PartialDate.ofTag(tag(chapter, "UTCDate")),
                tag(chapter, Chapter.EVENT),
                tag(chapter, Chapter.ROUND),
                moves,
                NameFolding.fold(String.join(
                        "\n",
                        chapter.name(),
                        chapter.game().name(),
                        day.toString(),
                        String.join("\n", chapter.tags().values()))));
    }

    /** PGN writes what is not known as a question mark, and what does not apply as a dash. */
    private static String tag(Chapter chapter, String name) {
        String value = chapter.tags().getOrDefault(name, "").strip();
        return value.equals("?") || value.equals("-") ? "" : value;
    }

    private static OptionalDouble accuracy(Optional<Review> review, Side side) {
        return review.map(found -> found.accuracy(side)).orElse(OptionalDouble.empty());
    }

    GameEntry withId(long changed) {
        return new GameEntry(changed, game, name, first, second, result, day, event, round, moves, words);
    }

    public GamePlayer seat(Side side) {
        return side == Side.FIRST ? first : second;
    }

    /** The sides that a player had: none, one, or both in a game against themselves. */
    public List<Side> sidesOf(String player) {
        String wanted = NameFolding.fold(player);
        return Stream.of(Side.values())
                .filter(side -> NameFolding.fold(seat(side).player()).equals(wanted))
                .toList();
    }

    /** Whether there are moves that no review has covered. */
    public boolean awaitsReview() {
        return moves > 0 && first.accuracy().isEmpty() && second.accuracy().isEmpty();
    }

    /** The players, or else the game's name. */
    public String title() {
        return hasPlayers() ? nameOf(first) + " – " + nameOf(second) : name;
    }

    public boolean hasPlayers() {
        return !first.player().isEmpty() || !second.player().isEmpty();
    }

    private static String nameOf(GamePlayer seat) {
        return seat.player().isEmpty() ? "?" : seat.player();
    }

    /** The result, date and event, as far as they are known. */
    public String details() {
        return Stream.of(result.display(), day.toString(), event)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
