package etude.library;

import etude.analysis.Level;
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
        PartialDate date,
        String event,
        String round,
        int moves,
        String words) {
    /** The latest first, and those without a date last. */
    public static final Comparator<GameEntry> LATEST_FIRST = Comparator.comparing(GameEntry::date)
            .thenComparingLong(GameEntry::id)
            .reversed();

    /** Whether a chapter records a game: it has moves or players, and is no puzzle. */
    public static boolean isGame(Chapter chapter) {
        return chapter.puzzle() == null
                && (!chapter.root().children().isEmpty()
                        || Stream.of(Chapter.FIRST_PLAYER, Chapter.SECOND_PLAYER)
                                .anyMatch(chapter.tags()::containsKey));
    }

    static GameEntry of(long id, Chapter chapter) {
        int moves = chapter.root().mainLine().size();
        Optional<Review> review =
                Review.storedIn(chapter).filter(stored -> stored.end().length() == moves);
        PartialDate date = PartialDate.ofTag(GameTags.dateText(chapter));
        return new GameEntry(
                id,
                chapter.game(),
                chapter.name(),
                playerIn(chapter, Side.FIRST, review),
                playerIn(chapter, Side.SECOND, review),
                GameResult.of(chapter),
                date,
                GameTags.shown(chapter, Chapter.EVENT),
                GameTags.shown(chapter, Chapter.ROUND),
                moves,
                NameFolding.fold(String.join(
                        "\n",
                        chapter.name(),
                        chapter.game().name(),
                        date.toString(),
                        String.join("\n", chapter.tags().values()))));
    }

    private static GamePlayer playerIn(Chapter chapter, Side side, Optional<Review> review) {
        return new GamePlayer(
                GameTags.shown(chapter, PlayerNames.tagOf(side)),
                GameTags.rating(chapter, side),
                review.map(found -> found.accuracy(side)).orElse(OptionalDouble.empty()));
    }

    /** With the names that its players count as. A search finds it by either spelling. */
    GameEntry under(Aliases aliases) {
        String firstName = aliases.playerOf(first.name());
        String secondName = aliases.playerOf(second.name());
        if (firstName.equals(first.name()) && secondName.equals(second.name())) {
            return this;
        }
        return new GameEntry(
                id,
                game,
                name,
                new GamePlayer(firstName, first.rating(), first.accuracy()),
                new GamePlayer(secondName, second.rating(), second.accuracy()),
                result,
                date,
                event,
                round,
                moves,
                words + "\n" + NameFolding.fold(firstName + "\n" + secondName));
    }

    GameEntry withId(long changed) {
        return new GameEntry(changed, game, name, first, second, result, date, event, round, moves, words);
    }

    public GamePlayer player(Side side) {
        return side == Side.FIRST ? first : second;
    }

    /** The sides that a player had: none, one, or both in a game against themselves. */
    public List<Side> sidesOf(String playerName) {
        String wanted = NameFolding.fold(playerName);
        return Stream.of(Side.values())
                .filter(side -> NameFolding.fold(player(side).name()).equals(wanted))
                .toList();
    }

    /** The level that it was played against; empty unless just one of its players is the solver. */
    public Optional<Level> solverLevel() {
        List<Level> levels = Stream.of(first, second)
                .flatMap(player -> PlayerNames.levelOf(player.name()).stream())
                .toList();
        return levels.size() == 1 ? Optional.of(levels.get(0)) : Optional.empty();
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
        return !first.name().isEmpty() || !second.name().isEmpty();
    }

    private static String nameOf(GamePlayer player) {
        return player.name().isEmpty() ? "?" : player.name();
    }

    /** The result, date and event, as far as they are known. */
    public String details() {
        return Stream.of(result.display(), date.toString(), event)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
