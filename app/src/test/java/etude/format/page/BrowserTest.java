package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import etude.TestGames;
import etude.TestScenes;
import etude.format.io.FormatException;
import etude.game.Cell;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Notes;
import etude.study.PuzzleSpec.Goal;
import etude.study.Shape;
import etude.study.Study;
import etude.task.Monitor;
import etude.workspace.share.Handouts;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Has Chromium open a page, in which reader.js clicks and types as a reader would and notes what it sees. */
class BrowserTest {
    private static final String MARKUP = "</script><!-- \"'<img src=x> &lt; {{title}}";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"1200,800", "400,800"})
    void aReaderPlaysThroughAndSolves(String windowSize) throws Exception {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "The web page is not tried in a browser: there is no chromium on PATH.");

        assertThat(seen(chromium.orElseThrow(), windowSize))
                .containsExactly(
                        "title: " + MARKUP,
                        "label on the board: </scrip…",
                        "comment: " + MARKUP,
                        "right: 1. b6",
                        "down: 1. f2",
                        "end: 1... b2",
                        "click on a move: 1... a1-c3",
                        "click on d4: This page has only the moves in its text",
                        "home, and click on f2: 1. f2",
                        "hint: Hint 1 of 4 " + MARKUP,
                        "wrong: No win in time After that there is no win in 2.",
                        "right, in the other order: ✓ Right",
                        "solution in sight: false, then true",
                        "moves to c5: a7-c5",
                        "not carried: Not on this page",
                        "carried: ✓ Solved",
                        "diagrams on the screen and on paper: 0, true",
                        "images: 0; wider than the window: false");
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
        return Study.of(
                MARKUP,
                List.of(
                        game.withName(MARKUP)
                                .withTags(Map.of(MARKUP, MARKUP))
                                .withRoot(game.root().withNotes(notes)),
                        Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2", MARKUP)
                                .chapter(),
                        Fixtures.puzzle(Ataxx.GAME.start().text(), Goal.BEST, 0, "b6")
                                .chapter()));
    }

    private List<String> seen(Path chromium, String windowSize) throws IOException, InterruptedException {
        Path page = folder.resolve("study.html");
        new Handouts(TestGames.MODULES, TestScenes::of).page(study(), page, Monitor.NONE);
        try (InputStream reader = Objects.requireNonNull(getClass().getResourceAsStream("reader.js"))) {
            Files.writeString(
                    page,
                    Files.readString(page)
                            .replace("script-src ", "script-src 'nonce-reader' ")
                            .replace(
                                    "</body>",
                                    "<script nonce=\"reader\">" + new String(reader.readAllBytes(), UTF_8)
                                            + "</script></body>"));
        }
        List<String> command = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=" + windowSize,
                "--virtual-time-budget=20000",
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox"); // It will not start as root otherwise.
        }
        Path dump = folder.resolve("dump.html");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dump.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(browser.waitFor(3, TimeUnit.MINUTES))
                    .as("the browser ends")
                    .isTrue();
        } finally {
            browser.destroy();
        }
        return Pattern.compile("data-seen=\"(.*?)\"")
                .matcher(Files.readString(dump))
                .results()
                .map(match -> URLDecoder.decode(match.group(1), UTF_8))
                .toList();
    }
}
