package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.io.FormatException;
import etude.game.Cell;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.study.Shape;
import etude.study.Study;
import etude.task.Monitor;
import etude.workspace.share.PageFixtures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has Chromium open a page, in which reader.js clicks and types as a reader would and notes what it sees. */
class BrowserTest {
    private static final String MARKUP = "</script><!-- \"'<img src=x> &lt; {{title}}";

    private static String page = "";

    @TempDir
    private Path folder;

    @BeforeAll
    static void export(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("study.html");
        PageFixtures.HANDOUTS.page(study(), file, Monitor.NONE);
        page = Files.readString(file);
    }

    @ParameterizedTest
    @CsvSource({"1200,800", "390,720"})
    void aReaderPlaysThroughAndSolves(int width, int height) throws Exception {
        assertThat(Browser.run(page, reader(), width, height, folder))
                .containsExactly(
                        "size: " + width + "x" + height,
                        "title: " + MARKUP,
                        "language: en",
                        "label on the board: </scrip…",
                        "comment: " + MARKUP,
                        "right: 1. b6; Red 3, Blue 2",
                        "down: 1. f2",
                        "end: 1... b2",
                        "click on a move: 1... a1-c3",
                        "click on d4: This page has only the moves in its text",
                        "home, and click on f2: 1. f2",
                        "counts: 6",
                        "hint: Hint 1 of 4 " + MARKUP,
                        "wrong: No win in time After that there is no win in 2. Tap the board to take it back.",
                        "a tap after it: Your turn Your try is taken back. Last move: []",
                        "hint after a right action: Hint 2 of 3 Play I2×F2. Last move: 1. B2×C3",
                        "right, in the other order: Right so far",
                        "the hinted reply is played: true",
                        "the hinted line: Solved; Key",
                        "a tap after it: Solved. Try Again starts over",
                        "the outline's key: 1. B2×C3 I2×F2",
                        "moves to c5: a7-c5",
                        "a wrong best turn: That is not it Blue answers X. By a quick search, your chances go from N% to N%. Tap the board to take it back.",
                        "solution in sight: false, then true",
                        "fork buttons in sight: 8 of 8",
                        "buttons under 44 pixels: 0",
                        "lesson: Win in two. Answer shown: false; marks: 0",
                        "its drawn hint: true",
                        "first action: Finish your turn One more.",
                        "second turn: Right That threatens. Finish it.",
                        "second hint of the second turn: Hint 2 of 2 Play c5.",
                        "the jump: That is not it Do not jump. It is lost. Tap the board to take it back. 2... c3",
                        "the clone: Well done Four pieces.",
                        "graph: 5 columns; in sight: true",
                        "its first dot: true; explanation in sight: true",
                        "a step along the better line: true",
                        "two steps back: 4. Two actions; 4. Two actions",
                        "and one on: chapter5",
                        "diagrams on the screen and on paper: 0, true",
                        "images: 0; wider than the window: false");
    }

    /** A sheet has its size on paper on the screen too. */
    @Test
    void aWorksheetsHeightsAreLargeEnoughToRead() throws Exception {
        Path file = folder.resolve("sheet.html");
        PageFixtures.HANDOUTS.worksheet("Club", PageFixtures.winsInTwo().subList(0, 1), file, Monitor.NONE);
        String script = """
                const last = document.querySelector("article svg > use:last-of-type");
                const height = document.querySelector(`${last.href.baseVal} text`);
                const pixels = height.getAttribute("font-size") * last.getScreenCTM().a;
                parent.postMessage(`${height.textContent > 1}, ${pixels >= 12 || pixels}`, "*");
                """;

        assertThat(Browser.run(Files.readString(file), script, 1200, 800, folder))
                .containsExactly("true, true");
    }

    private static Study study() throws FormatException {
        Chapter game = TestGames.MODULES
                .formats()
                .reader()
                .read("[Event \"Test\"]\n\n1. b6 (1. f2 b2) a1c3 *", "")
                .study()
                .chapters()
                .get(0);
        Notes notes =
                Notes.NONE.withComment(MARKUP).withShapes(List.of(Shape.label(Cell.of("d4"), Shape.Brush.RED, MARKUP)));
        List<Puzzle> wins = PageFixtures.winsInTwo(MARKUP);
        Position start = PageFixtures.A_PIECE_TO_TURN;
        Chapter best = Fixtures.chapter(start, "b6", "a6", "a7b5", "a7c6", "a7c7", "g1e1", "g1e2", "g1f3")
                .withPuzzle(Fixtures.puzzle(start.text(), Goal.BEST, 0, "").spec());
        return Study.of(
                MARKUP,
                List.of(
                        game.withName(MARKUP)
                                .withTags(Map.of(MARKUP, MARKUP, Chapter.FIRST_PLAYER, MARKUP))
                                .withRoot(game.root().withNotes(notes)),
                        wins.get(wins.size() - 1).chapter(),
                        PageFixtures.commented(best, "", "A long text before the answer.\n".repeat(30)),
                        PageFixtures.tzaarLesson(),
                        PageFixtures.ataxxLesson(),
                        PageFixtures.reviewedGame()));
    }

    private static String reader() throws IOException {
        try (InputStream reader = Objects.requireNonNull(BrowserTest.class.getResourceAsStream("reader.js"))) {
            return new String(reader.readAllBytes(), UTF_8);
        }
    }
}
