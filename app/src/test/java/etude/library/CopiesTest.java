package etude.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.FinishedReview;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewEffort;
import etude.analysis.review.Reviewer;
import etude.format.StudyFormat;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopiesTest {
    private static final Position START = Ataxx.GAME.start();
    private static final Position SMALL = Ataxx.GAME.parse("x2o/4/4/o2x x 0 1");
    private static final String PLAYERS = "[Black \"Ada\"]\n[White \"Bram\"]\n";

    @TempDir
    Path folder;

    private Library library;

    @BeforeEach
    void makeLibrary() {
        library = new Library(folder.resolve("library"), SampleGames.FORMATS);
    }

    /** Moves, and then tags as {@code name=value}, parted by semicolons. Ada plays Bram unless the tags say otherwise. */
    private static Chapter record(String text) {
        String[] parts = text.split(";\\s*", -1);
        Stream<String> tags = Stream.of(parts).skip(1).flatMap(tag -> Stream.of(tag.split("=", -1)));
        return game(
                START,
                parts[0],
                Stream.concat(Stream.of("First", "Ada", "Second", "Bram"), tags).toArray(String[]::new));
    }

    private static Chapter pgn(String text) throws IOException {
        return SampleGames.FORMATS.reader().read(text, "").study().chapters().get(0);
    }

    private ImportResult add(Chapter... games) throws IOException {
        return library.add(List.of(games), Monitor.NONE);
    }

    private Chapter onlyGame() throws IOException {
        List<Chapter> games = library.chapters(library.entries(GameFilter.NONE));
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | f2 a2                        | f2 a2; First=ADA; Event=Cup; Site=Here; Round=1; Result=1-0
            true  | f2; Result=*                 | f2 a2 g2; Result=0-1
            true  | ; Round=1                    | f2 a2
            true  | f2; Event=?; Date=????.??.?? | f2; Event=Cup; Date=2025.03.09
            true  | f2; Date=2025.??.??          | f2; Date=2025.03.09
            true  | f2; Date=25.03.2025          | f2; Date=2025-03-25
            true  | f2; Date=03/04/2025          | f2; Date=2025.04.03
            true  | f2; Result=½-½               | f2; Result=1/2-1/2
            true  | f2; FirstRating=1500         | f2; FirstRating=1512
            true  | f2; First=?; Second=?; A=1   | f2; First=; Second=; A=1; Site=?
            true  | f2; First=*; Event=*         | f2; First=?
            true  | f2; First=?; Date=25.03.2025 | f2; First=?; Date=2025.03.25
            false | f2; Result=1-0               | f2 a2
            false | f2; Result=1-0               | f2 a2; Result=1-0
            false | f2; Result=1-0               | f2; Result=0-1
            false | f2 a2                        | f2 b2
            false | f2                           | b6
            false | f2; Round=1                  | f2; Round=2
            false | f2; Event=Cup                | f2; Event=League
            false | f2; Site=Here                | f2; Site=There
            false | f2; Date=2025.03.09          | f2; Date=2025.03.10
            false | f2; Date=2024                | f2; Date=2025.03.10
            false | f2; Date=03/04/2025          | f2; Date=04/05/2025
            false | f2; Date=03/04/2025          | f2; Date=2025.07.09
            false | f2; Date=spring              | f2; Date=autumn
            false | f2; UTCDate=2025.03.09       | f2; UTCDate=2025.03.10
            false | f2                           | f2; First=Bram; Second=Ada
            false | f2                           | f2; Second=?
            false | f2; First=?; Second=?        | f2 a2; First=?; Second=?
            false | f2; First=?; Second=?        | f2; First=?; Second=?; A=1
            false | f2; First=?; Second=?        | f2; First=?; Second=?; Result=1-0
            """)
    void whatIsACopyInEitherOrder(boolean copies, String one, String other) throws IOException {
        for (List<Chapter> pair : List.of(List.of(record(one), record(other)), List.of(record(other), record(one)))) {
            assertThat(GameIdentity.of(pair.get(0), Aliases.NONE).isCopyOf(GameIdentity.of(pair.get(1), Aliases.NONE)))
                    .isEqualTo(copies);
            assertThat(library.add(pair, Monitor.NONE).added()).isEqualTo(copies ? 1 : 2);
            assertThat(library.add(pair, Monitor.NONE).known()).isEqualTo(2);
            library.delete(library.entries(GameFilter.NONE));
        }
    }

    @Test
    void anotherStartOrOtherRulesMakeAnotherGame() throws IOException {
        Position unlimited = Ataxx.GAME.parse(START.text(), Set.of(Ataxx.NO_MOVE_LIMIT));
        assertThat(library.add(
                                Stream.of(START, unlimited, Ataxx.GAME.parse("x5o/7/7/3-3/7/7/o5x x 0 1"))
                                        .map(start -> game(start, "f2", "First", "Ada", "Second", "Bram"))
                                        .toList(),
                                Monitor.NONE)
                        .added())
                .isEqualTo(3);
    }

    @Test
    void aCopyBringsItsMovesNotesAndTagsOnceAndTheSummarySaysSo() throws IOException {
        Chapter early = pgn(PLAYERS + "[Date \"2025.??.??\"]\n[Annotator \"Me\"]\n[Termination \"unterminated\"]\n"
                + "1. f2!! {Mine [%cal Gg1f2]} a2 (1... b1 {My line}) *");
        Chapter late = pgn(PLAYERS + "[Date \"2025.03.09\"]\n[Annotator \"You\"]\n[Termination \"normal\"]\n"
                + "1. f2?? {Yours [%csl Ra1]} a2 (1... b2) 2. g2 1-0");
        add(early);

        assertThat(add(late.withName("My best")).summary())
                .isEqualTo("Added 0 games. Merged a copy into Ada – Bram. 1 game grew longer. 1 game gained its result."
                        + " 1 game gained notes or variations. 1 game gained tags."
                        + " 1 game kept its own judgement of a move, where the copy has another.");
        Chapter merged = onlyGame();
        assertThat(merged.root())
                .isEqualTo(pgn("1. f2!! {Mine} {Yours [%cal Gg1f2] [%csl Ra1]} a2 (1... b1 {My line}) (1... b2) 2. g2")
                        .root());
        assertThat(merged.name()).isEqualTo("My best");
        assertThat(merged.tags())
                .containsAllEntriesOf(
                        Map.of("Date", "2025.03.09", "Annotator", "Me", "Termination", "normal", "Result", "1-0"));
        add(early, late, merged);
        assertThat(onlyGame()).isEqualTo(merged);
    }

    @Test
    void aBeginningOfTwoGamesJoinsNeitherToTheOther() throws IOException {
        add(record("f2 a2; Result=1-0"), record("f2 b2; Result=0-1; Event=Cup"));
        assertThat(add(record("f2; Event=Cup")).known()).isEqualTo(1);
        assertThat(add(record("f2; Event=Cup; Round=4")).merged())
                .extracting(ImportResult.MergedCopy::id)
                .containsExactly(2L);
        assertThat(library.entries(GameFilter.NONE))
                .extracting(GameEntry::round)
                .containsExactly("", "4");
    }

    /** The same two play all the games, so that the search for copies has many near misses. */
    @Test
    void gamesThatGrewCountAsIfTheyHadComeWhole() throws IOException {
        Random random = new Random(5);
        List<Chapter> whole = new ArrayList<>();
        List<Chapter> parts = new ArrayList<>();
        for (int round = 0; round < 60; round++) {
            List<Move> line =
                    SampleGames.randomGame(SMALL, 4, round, random).root().mainLine();
            Chapter part = game(SMALL, "", "First", "Ada", "Second", "Bram", "Round", "r" + round);
            parts.add(part.withRoot(Node.EMPTY.withLine(MovePath.of(line.subList(0, round % 5)))));
            whole.add(game(
                            SMALL,
                            "",
                            "First",
                            "Ada",
                            "Second",
                            "Bram",
                            "Round",
                            "r" + round,
                            "Result",
                            "1-0",
                            "Date",
                            "2025")
                    .withRoot(Node.EMPTY.withLine(MovePath.of(line))));
        }
        library.add(parts.subList(0, 30), Monitor.NONE);
        library.add(Stream.concat(parts.stream(), whole.stream()).toList(), Monitor.NONE);
        Library direct = new Library(folder.resolve("direct"), SampleGames.FORMATS);
        direct.add(whole, Monitor.NONE);

        assertThat(library.chapters(library.entries(GameFilter.NONE))).isEqualTo(whole);
        assertThat(indexOf(library)).isEqualTo(indexOf(direct));
    }

    private static List<String> indexOf(Library games) throws IOException {
        return new Database(new GameRows(games.file(), SampleGames.FORMATS))
                .read(sql -> sql.rows("""
                SELECT json_array(position, move, again, result, day, game, first_player, second_player) FROM visits
                UNION ALL SELECT json_array(line, game, round, day, result) FROM lines""", row -> row.getString(1)));
    }

    private static FinishedReview reviewOf(Chapter game) {
        return Reviewer.of(
                        ReviewEffort.QUICK,
                        1,
                        any -> TestGames.explainer(any, 20_000).assessor())
                .review(game, unused -> {}, () -> false)
                .orElseThrow();
    }

    @Test
    void aReviewStaysWithItsMovesAndOverwritesNoCopyThatCameMeanwhile() throws IOException {
        Position tiny = Ataxx.GAME.parse("x2/3/2o x 0 1");
        Chapter early = game(tiny, "a2 c2", "First", "Ada", "Second", "Bram");
        add(early);
        FinishedReview review = reviewOf(early);
        library.storeReview(1, review);
        assertThat(library.entries(GameFilter.NONE)).noneMatch(GameEntry::awaitsReview);

        Chapter late = game(tiny, "a2 c2 b3", "First", "Ada", "Second", "Bram");
        add(late.withRoot(late.root().withNotes(Notes.NONE.withComment("Later"))));
        assertThat(Review.storedIn(onlyGame()).orElseThrow().end().length()).isEqualTo(2);
        assertThat(library.entries(GameFilter.NONE)).allMatch(GameEntry::awaitsReview);

        library.storeReview(1, review);
        assertThat(onlyGame().root().mainLine()).hasSize(3);
        assertThat(onlyGame().root().notes().comment()).isEqualTo("Later");
    }

    @Test
    void theReviewOfHalfATurnGoesWhenTheRestComes() {
        Chapter late = SampleGames.randomGame(Tzaar.GAME.start(), 3, 1, new Random(1));
        MovePath half = MovePath.of(late.root().mainLine().subList(0, 2));
        Notes reviewed = Notes.NONE
                .withComment("Mine")
                .withGlyphs(List.of(4))
                .withEvaluation(new Evaluation(0.1, Verdict.UNKNOWN, 3).withGlyph(4));
        Chapter early = late.withTags(Map.of(
                        "First", late.tags().get("First"), "Second", late.tags().get("Second")))
                .withRoot(Node.EMPTY.update(half, node -> node.withNotes(reviewed)));

        Chapter merged = CopyMerge.of(GameIdentity.of(early, Aliases.NONE), GameIdentity.of(late, Aliases.NONE))
                .orElseThrow()
                .merged();
        assertThat(merged.root().find(half).orElseThrow().notes()).isEqualTo(Notes.NONE.withComment("Mine"));
    }

    @Test
    void anExportWithNotesAndAReviewHasNothingNew() throws IOException {
        Chapter game = pgn(PLAYERS + "[FEN \"x2/3/2o x 0 1\"]\n1. a2 {" + "A long comment. ".repeat(12)
                + "} {And another} c2! (1... b1 $16) 2. b3 *");
        add(game);
        library.storeReview(1, reviewOf(game));
        GameExport export = new GameExport(library, library.entries(GameFilter.NONE), SampleGames.FORMATS);
        for (StudyFormat format : List.of(export.usualFormat(), StudyFormat.JSON)) {
            Path out = folder.resolve("out" + format.ending());
            export.write(out, format, Monitor.NONE);
            assertThat(library.addFiles(List.of(out), Monitor.NONE, unused -> {})
                            .known())
                    .isEqualTo(1);
        }
    }

    @Test
    void aliasesCountForGamesTheExplorerAndCopiesUntilTheyAreSeparated() throws IOException {
        add(record("f2; Round=1"), record("g2; Round=2; First=Quill, Ada"));
        library.joinNames("Ada Quill", List.of("quill, ada", "Ada", "AQ"));

        assertThat(add(record("g2 a2; Round=2; First=AQ"), record("f1; Round=3; First=AQ"))
                        .added())
                .isEqualTo(1);
        assertThat(library.players()).containsExactly("Ada Quill", "Bram");
        assertThat(library.entries(GameFilter.ofPlayer("aq")))
                .extracting(GameEntry::title)
                .containsExactly("Ada Quill – Bram", "Ada Quill – Bram", "Ada Quill – Bram");
        assertThat(library.explore(START, GameFilter.ofPlayer("Ada Quill"), 0).games())
                .isEqualTo(3);
        assertThat(GameColumn.NAME.arrange(library.entries(GameFilter.NONE), "quill", false))
                .hasSize(3);

        library.joinNames("A. Quill", List.of("Ada Quill"));
        assertThat(library.players()).containsExactly("A. Quill", "Bram");
        library.separateNames(List.of("AQ"));
        assertThat(library.players()).containsExactly("Bram", "A. Quill", "AQ");
        library.separateNames(List.of("A. Quill"));
        assertThat(library.players()).containsExactly("Bram", "Ada", "AQ", "Quill, Ada");
    }
}
