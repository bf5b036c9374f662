package etude.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Game;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PartialDate;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library and a study give the same answers. */
class CollectionTest {
    private static final Position START = Ataxx.GAME.start();

    @TempDir
    Path folder;

    private List<GameCollection> both(List<Chapter> games) throws IOException {
        Library library = new Library(Files.createTempFile(folder, "library", ""), SampleGames.FORMATS);
        library.add(games, Monitor.NONE);
        return List.of(library, new StudyGames(games));
    }

    private static List<String> rows(PositionStatistics found) {
        return found.moves().stream()
                .map(row -> row.move() + " " + row.tally().describe())
                .toList();
    }

    @Test
    void imagesAreOneRowAndMovesLieOnTheBoardThatIsAskedAbout() throws IOException {
        for (GameCollection games : both(List.of(
                game(START, "f2 a2", "Result", "1-0"),
                game(START, "b6 g6", "Result", "0-1"),
                game(START, "b6 f6"),
                game(START, "g2", "Result", "1/2-1/2")))) {
            assertThat(rows(games.explore(START, GameFilter.NONE, 0)))
                    .containsExactly(
                            "f2 3 games: 1 won, 0 drawn, 1 lost, 1 with no result",
                            "f1 1 game: 0 won, 1 drawn, 0 lost");
            Position turned = START.play("b6");
            assertThat(games.explore(turned, GameFilter.NONE, 0).moves())
                    .extracting(
                            row -> PositionKey.of(turned.play(row.move())),
                            row -> row.tally().games())
                    .containsExactly(
                            Assertions.tuple(PositionKey.of(turned.play("g6")), 2),
                            Assertions.tuple(PositionKey.of(turned.play("f6")), 1));
            PositionStatistics ended = games.explore(START.play("a6"), GameFilter.NONE, 0);
            assertThat(ended.games()).isEqualTo(1);
            assertThat(ended.moves()).isEmpty();
        }
    }

    @Test
    void aGameThatComesBackCountsOnceAndCountersAndRulesAreIgnored() throws IOException {
        Position unlimited = Ataxx.GAME.parse("x5o/7/7/7/7/7/o5x x 40 30", Set.of(Ataxx.NO_MOVE_LIMIT));
        for (GameCollection games : both(List.of(game(unlimited, "a7c7 g7e7 c7a7 e7g7 a7c7 g7e7 c7a7 e7g7 f2")))) {
            PositionStatistics found = games.explore(START, GameFilter.NONE, 0);
            assertThat(found.games()).isEqualTo(1);
            assertThat(found.moves()).extracting(row -> row.tally().games()).containsExactly(1, 1);
            assertThat(games.explore(START, GameFilter.NONE, 9).latest()).hasSize(1);
        }
    }

    @Test
    void theRulesOutrankTheResultTag() throws IOException {
        Position start = Ataxx.GAME.parse("x2/2o/3 x 0 1");
        for (GameCollection games : both(List.of(game(start, "b2", "Result", "0-1")))) {
            assertThat(rows(games.explore(start, GameFilter.NONE, 0)))
                    .containsExactly("b2 1 game: 1 won, 0 drawn, 0 lost");
        }
    }

    @Test
    void countsAgreeWithAPlainReplayInEveryGame() throws IOException {
        for (Game game : TestGames.GAMES.all()) {
            List<Chapter> played = SampleGames.randomGames(game.start(), 120, 3);
            List<GameCollection> collections = both(played);
            for (int ply = 0; ply < 3; ply++) {
                Position position = after(played.get(ply), ply);
                Map<String, GameTally> wanted = new HashMap<>();
                for (Chapter other : played) {
                    if (folded(after(other, ply)).equals(folded(position))) {
                        String next = folded(after(other, ply + 1));
                        wanted.put(
                                next,
                                wanted.getOrDefault(next, GameTally.NONE)
                                        .plus(GameResult.of(other), position.sideToMove(), 1));
                    }
                }
                for (GameCollection games : collections) {
                    assertThat(games.explore(position, GameFilter.NONE, 0).moves().stream()
                                    .collect(Collectors.toMap(
                                            row -> folded(position.play(row.move())), row -> row.tally())))
                            .isEqualTo(wanted);
                }
            }
        }
    }

    private static Position after(Chapter game, int plies) {
        return game.start().playAll(game.root().mainLine().subList(0, plies));
    }

    private static String folded(Position position) {
        return position.setup().canonical().text();
    }

    @Test
    void filtersByPlayerSideAndDate() throws IOException {
        for (GameCollection games : both(List.of(
                game(START, "f2", "First", "Zoë", "Second", "Bob", "Date", "2024.12.31", "Event", "a"),
                game(START, "f2", "First", "Bob", "Second", "ZOE\u0308", "Date", "2025-03-09", "Event", "b"),
                game(START, "f2", "First", "Zoë Two", "Second", "Bob", "Date", "2025.??.??", "Event", "c"),
                game(START, "f2", "First", "zoë", "Event", "d")))) {
            assertThat(events(games, GameFilter.NONE)).isEqualTo("bcad");
            assertThat(events(games, GameFilter.ofPlayer(" zoË "))).isEqualTo("bad");
            assertThat(events(games, GameFilter.ofPlayer("nobody"))).isEmpty();
            assertThat(events(games, new GameFilter("zoë", Side.SECOND, PartialDate.UNKNOWN, PartialDate.UNKNOWN)))
                    .isEqualTo("b");
            assertThat(events(games, new GameFilter("", null, day("2025"), PartialDate.UNKNOWN)))
                    .isEqualTo("bc");
            assertThat(events(games, new GameFilter("", null, PartialDate.UNKNOWN, day("2024.12"))))
                    .isEqualTo("a");
            assertThat(events(games, new GameFilter("bob", Side.FIRST, day("2025.3.9"), day("2025.3.9"))))
                    .isEqualTo("b");
            assertThat(games.explore(START, GameFilter.NONE, 1).latest())
                    .extracting(GameEntry::event)
                    .containsExactly("b");
            assertThat(games.players()).containsExactly("Bob", "Zoë", "Zoë Two");
        }
    }

    private static PartialDate day(String text) {
        return PartialDate.parse(text).orElseThrow();
    }

    private static String events(GameCollection games, GameFilter filter) throws IOException {
        List<GameEntry> found = games.explore(START, filter, 9).latest();
        assertThat(games.entries(filter)).containsExactlyInAnyOrderElementsOf(found);
        assertThat(games.explore(START, filter, 0).games()).isEqualTo(found.size());
        return found.stream().map(GameEntry::event).collect(Collectors.joining());
    }

    @Test
    void namesAreOnlyText() throws IOException {
        List<String> names =
                List.of("x'); DROP TABLE games; --", "' OR '1'='1", "%", "_", "a\0b", "a", "\"?1\"", "<html>😀");
        for (GameCollection games : both(
                names.stream().map(name -> game(START, "f2", "First", name)).toList())) {
            for (String name : names) {
                assertThat(games.entries(GameFilter.ofPlayer(name)))
                        .extracting(entry -> entry.first().name())
                        .containsExactly(name);
                assertThat(games.explore(START, GameFilter.ofPlayer(name), 0).games())
                        .isEqualTo(1);
            }
            assertThat(GameColumn.NAME.arrange(games.entries(GameFilter.NONE), "%", false))
                    .hasSize(1);
        }
    }

    @Test
    void keysTellPhasesAndBoardsApartAndNeverChange() {
        String tzaar = Tzaar.GAME.start().text();
        assertThat(Stream.of(
                                tzaar,
                                tzaar.replace("open", "first"),
                                tzaar.replace("open", "second"),
                                "x2/3/2o x 0 1",
                                "x2/3/2o o 0 1",
                                "xx1/3/2o x 0 1",
                                "oo1/3/2x x 0 1",
                                "x2/1-1/2o x 0 1",
                                "4/x3/4/2o1 x 0 1")
                        .map(text -> PositionKey.of(TestGames.GAMES.parse(text))))
                .doesNotHaveDuplicates();
        assertThat(List.of(PositionKey.of(START), PositionKey.of(Tzaar.GAME.start())))
                .containsExactly(-5207942771312883746L, 6980620899920407015L);
    }

    @Test
    void datesAreReadAsFarAsTheyAreCertain() {
        assertThat(Stream.of(
                                "2025.03.09",
                                "2025-3-9 14:00",
                                "2025.??.??",
                                "Sun Mar 09 14:02:11 CET 2025",
                                "9 March 2025",
                                "03/09/2025",
                                "2025.19.40",
                                "????.??.??")
                        .map(text -> PartialDate.ofTag(text).toString()))
                .containsExactly("2025.03.09", "2025.03.09", "2025", "2025.03.09", "2025.03.09", "2025", "2025", "");
        assertThat(Stream.of("25", "2025.13", "March").map(PartialDate::parse)).allMatch(Optional::isEmpty);
    }

    @Test
    void theTableSortsNumbersByValueAndBlanksLastAndFindsEveryWord() {
        List<GameEntry> entries = new StudyGames(List.of(
                        game(START, "f2", "Round", "10", "First", "zed"),
                        game(START, "f2", "Site", "Little Golem", "First", "Émile"),
                        game(START, "f2", "Round", "9", "First", "Fay")))
                .entries(GameFilter.NONE);
        assertThat(GameColumn.ROUND.arrange(entries, "", false))
                .extracting(GameEntry::round)
                .containsExactly("9", "10", "");
        assertThat(GameColumn.ROUND.arrange(entries, " ", true))
                .extracting(GameEntry::round)
                .containsExactly("10", "9", "");
        assertThat(GameColumn.FIRST.arrange(entries, "", false))
                .extracting(GameEntry::id)
                .containsExactly(1L, 2L, 0L);
        assertThat(GameColumn.DATE.arrange(entries, "GOLEM émi", false))
                .extracting(GameEntry::id)
                .containsExactly(1L);
    }

    @Test
    void ratingsAreReadAsTheyAreWrittenAndSortByValue() {
        List<GameEntry> entries = new StudyGames(Stream.of(
                                "1500?",
                                "950",
                                "?",
                                "2,100",
                                "12k",
                                "0",
                                "1720.4 (provisional)",
                                "-150",
                                "95",
                                "123456")
                        .map(rating -> game(START, "f2", "SecondRating", rating))
                        .toList())
                .entries(GameFilter.NONE);
        assertThat(GameColumn.SECOND_RATING.arrange(entries, "", true))
                .extracting(GameColumn.SECOND_RATING::text)
                .containsExactly("2100", "1720", "1500", "950", "95", "-150", "", "", "", "");
    }

    @Test
    void aMergedTreeHasOneJudgementOnAMove() throws IOException {
        List<Chapter> games = SampleGames.FORMATS
                .reader()
                .read("[Black \"A\"]\n1. g2?! b2 *\n\n[Black \"B\"]\n1. g2! a2 *", "")
                .study()
                .chapters();
        assertThat(TreeMerger.merge(games)
                        .get(0)
                        .root()
                        .children()
                        .get(0)
                        .notes()
                        .glyphs())
                .containsExactly(6);
    }

    @Test
    void mergingPutsTheMostPlayedFirstAndKeepsEveryNote() {
        Chapter noted = game(START, "g2 a2", "First", "Ann", "Second", "Bob", "Result", "1-0");
        noted = noted.withRoot(noted.root().withNotes(Notes.NONE.withComment("A trap")));
        List<Chapter> merged = TreeMerger.merge(List.of(
                noted,
                game(START, "f2 a2"),
                game(Tzaar.GAME.start(), ""),
                game(START, "f2 b2 e3"),
                game(START, "f2 b2")));
        assertThat(merged).extracting(Chapter::name).containsExactly("4 games merged", "A game");
        Node tree = merged.get(0).root();
        assertThat(tree.mainLine()).extracting(Move::text).containsExactly("f2", "b2", "e3");
        assertThat(tree.descendants()).isEqualTo(6);
        assertThat(tree.notes().comment()).isEqualTo("A trap");
        assertThat(tree.find(MovePath.of(noted.root().mainLine()))
                        .orElseThrow()
                        .notes()
                        .comment())
                .isEqualTo("Ann – Bob, 1–0");
    }
}
