package etude.format.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import etude.ScriptedMonitor;
import etude.TestGames;
import etude.analysis.review.Review;
import etude.format.io.FormatException;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.idea.Explainer;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.PuzzleSpec;
import etude.study.Study;
import etude.task.Monitor;
import etude.workspace.share.PageFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyPageTest {

    @TempDir
    private Path folder;

    private String page(String title, Chapter... chapters) {
        return assertDoesNotThrow(() -> Files.readString(save(Study.of(title, List.of(chapters)), Monitor.NONE)));
    }

    private Path save(Study study, Monitor monitor) throws FormatException {
        Path file = folder.resolve("study.html");
        PageFixtures.HANDOUTS.page(study, file, monitor);
        return file;
    }

    private static Chapter chapter(String moves) throws FormatException {
        return TestGames.MODULES
                .formats()
                .reader()
                .read("[Event \"Test\"]\n\n" + moves + " *", "")
                .study()
                .chapters()
                .get(0);
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> paragraphs(String page) {
        return all("<(?:p|div) class=\"(?:main|comment|variation)[^>]*>(.*?)</(?:p|div)>", page).stream()
                .map(paragraph -> paragraph
                        .replaceAll("<[^>]*>", "")
                        .replaceAll("\\s+", " ")
                        .strip())
                .toList();
    }

    private static Node line(Position position, String moves, Node... otherReplies) {
        String[] words = moves.split(" ", 2);
        Move move = position.parseMove(words[0]);
        List<Node> children = new ArrayList<>();
        if (words.length > 1) {
            children.add(line(position.play(move), words[1]));
        }
        children.addAll(List.of(otherReplies));
        return new Node(move, Notes.NONE, children);
    }

    @Test
    void aTurnIsNeverPrintedInHalves() {
        Position start =
                TestGames.GAMES.parse("TtTtT/ZZZRRR/......./......../......../......../......./zzzrrr/TtTtT w first");
        Node main = line(start, "a1a2 a3a4 i2i1", line(start.play("a1a2"), "a5a4"));
        Chapter chapter =
                Chapter.of("Turns", start).withRoot(Node.EMPTY.withChildren(List.of(main, line(start, "i1i2"))));

        assertThat(paragraphs(page("Turns", chapter)))
                .containsExactly("1. A1×A2 A3×A4", "1. I1×I2", "1. A1×A2 A5×A4", "1... I2×I1");
    }

    @Test
    void evaluationGlyphsFollowTheMoveAndSayWhatTheyMean() throws FormatException {
        String page = page("Glyphs", chapter("1. b6! $16 $146"));

        assertThat(paragraphs(page)).containsExactly("1. b6!±N");
        assertThat(all("<b [^>]*title=\"(.*?)\"", page)).containsExactly("Good Move", "Red Is Better", "Novelty");
    }

    @Test
    void readsLikeABookWithADiagramAtEachCommentAndBothEnds() throws FormatException {
        String page = page("Book", chapter("1. b6 (1. f2 b2 (1... a2?) 2. e3) (1. a7c5 {Bold}) b2! {Solid} 2. c5"));

        assertThat(paragraphs(page))
                .containsExactly(
                        "1. b6", "1. f2 b2", "1... a2?", "2. e3", "1. a7-c5 Bold", "1... b2!", "Solid", "2. c5");
        assertThat(all("<figcaption>(.*?)<", page))
                .containsExactly("Red: clone or jump", "After 1... b2", "After 2. c5");
    }

    @Test
    void aVariationHasADiagramJustWhereItHasDrawings() throws FormatException {
        String page = page("Drawn", chapter("1. b6 (1. f2 {[%csl Gd4]} b2) b2"));

        assertThat(all("<figcaption>(.*?)<", page))
                .containsExactly("Red: clone or jump", "After 1. f2", "After 1... b2");
    }

    @Test
    void usersTextStaysText() {
        String text = "</title></style><script>alert(\"x\")</script> &lt;";
        Chapter chapter = Chapter.of(text, Ataxx.GAME.start())
                .withTags(Map.of(text, text))
                .withRoot(Node.EMPTY.withNotes(Notes.NONE.withComment(text)));

        assertThat(page(text, chapter, chapter))
                .doesNotContain("<script>alert")
                .contains("&lt;/title&gt;&lt;/style&gt;&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp;lt;");
    }

    @Test
    void everyReferenceIsToSomethingOnThePage() {
        String page = page("Both", Chapter.of("One", Ataxx.GAME.start()), Chapter.of("Two", Tzaar.GAME.start()));
        List<String> ids =
                all(" id=\"(.*?)\"", page).stream().map(id -> "#" + id).toList();

        assertThat(ids).doesNotHaveDuplicates();
        assertThat(all("(?:href=\"|src=\"|url\\()(.*?)[\")]", page))
                .isNotEmpty()
                .isSubsetOf(ids);
    }

    @Test
    void withoutScriptsAPuzzleHasItsHintsAndItsSolutionFoldedAway() {
        Chapter puzzle = Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, PuzzleSpec.Goal.WIN, 2, "", "Fill the gap.")
                .chapter();
        String page = page("Puzzle", puzzle);
        assertThat(all("<summary>Hint \\d</summary><p[^>]*>(.*?)<", page))
                .hasSize(4)
                .startsWith("Fill the gap.")
                .contains("Play c4.");
        assertThat(page.substring(0, page.indexOf("<summary>Solution")))
                .contains("Red to play and win in 2 turns.")
                .doesNotContain("c4</span>");
        assertThat(page).as("the solution, which was not stored").contains("c4</span>");
    }

    @Test
    void anEnginesNoteOnEveryMoveEarnsNoDiagram() throws FormatException {
        String noted = "a7c7 {0.2s} a1c1 {0.2s} c7a7 {0.2s} c1a1 {0.2s} ".repeat(10);
        for (String moves : List.of(noted, noted.replace("0.2s", "[%clk 0:04:58]"))) {
            assertThat(all("<figcaption>(.*?)<", page("Timed", chapter(moves))))
                    .containsExactly("Red: clone or jump", "After 10... c1-a1", "After 20... c1-a1");
        }
        assertThat(all("(0\\.2s)", page("Timed", chapter(noted)))).hasSize(40);
    }

    @Test
    void aStudyTooLargeForABrowserIsRefused() throws FormatException {
        Study games = Study.of("Games", Collections.nCopies(20_000, chapter("1. b6 b2")));
        assertThatThrownBy(() -> save(games, Monitor.NONE))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("up to 5,000 chapters and 100,000 moves, and this would have 20,000 and 40,000");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aStudyAsLongAsAPackIsWrittenWithoutTheDiagramsForPaper() throws IOException {
        Study games = Study.of("Games", Collections.nCopies(2050, chapter("1. b6")));
        String page = Files.readString(save(games, Monitor.NONE));

        assertThat(all("<section id=\"(.*?)\"", page)).hasSize(2050).endsWith("chapter2050");
        assertThat(all("<figcaption>(.*?)<", page)).isEmpty();
    }

    @Test
    void aReviewedGameHasTheWindowsExplanationOfEachError() {
        Chapter game = PageFixtures.reviewedGame();
        Explainer explainer = Fixtures.explainer(game.game());
        String text = page("Reviewed", game)
                .replaceAll("<[^>]*>", "")
                .replace("&#39;", "'")
                .replaceAll("\\s+", " ");

        assertThat(Review.storedIn(game).orElseThrow().errors())
                .isNotEmpty()
                .allSatisfy(error -> assertThat(text)
                        .contains(explainer.explain(error.played(), () -> false).text()));
        assertThat(text).contains("Turning points", "Red played with ");
    }

    @Test
    void withoutScriptsALessonKeepsItsAnswerFoldedAway() {
        String page = page("Lesson", PageFixtures.ataxxLesson());

        assertThat(page.substring(0, page.indexOf("<summary>Solution")))
                .contains("Clone.")
                .doesNotContain("Four pieces.", "b6</span>");
    }

    @Test
    void variationsMayNestToAnyDepth() {
        Position start = Ataxx.GAME.parse(Ataxx.GAME.start().text(), Set.of(Ataxx.NO_MOVE_LIMIT));
        List<String> shuffle = List.of("a7c7", "a1c1", "c7a7", "c1a1");
        List<Position> positions = new ArrayList<>(List.of(start));
        int depth = 6000;
        for (int i = 0; i < depth; i++) {
            positions.add(positions.get(i).play(shuffle.get(i % 4)));
        }
        List<Node> children = List.of();
        for (int i = depth - 1; i >= 0; i--) {
            Move main = positions.get(i).parseMove(i % 2 == 0 ? "f2" : "f6");
            children = List.of(
                    new Node(main, Notes.NONE, List.of()),
                    new Node(positions.get(i).parseMove(shuffle.get(i % 4)), Notes.NONE, children));
        }

        String page = page("Deep", Chapter.of("Deep", start).withRoot(Node.EMPTY.withChildren(children)));
        assertThat(all("(class=\"move)", page)).hasSize(2 * depth);
    }

    @Test
    void canBeCancelled() {
        Study study = Study.of("", List.of(Chapter.of("One", Ataxx.GAME.start())));

        assertThatThrownBy(() -> save(study, new ScriptedMonitor(0))).isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
