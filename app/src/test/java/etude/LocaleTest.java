package etude;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.cli.EtudeCommand;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands print and write the same in every locale. Each runs in a Java of its own, as constants are made only once. */
class LocaleTest {
    private static final String SMALL = "x1o/3/3 x 0 1";

    private static final String GAMES = """
            [EVENT "IRIS INVITATIONAL"]
            [SITE "Izmir"]
            [Date "9 APRIL 2025"]
            [Black "Ilse"]
            [White "IVAN"]
            [BlackElo "1500"]
            [FEN "x2/3/2o x 0 1"]

            1. a2! {[%clk 1:04:58] [%cal Ga3a2] First} c2 (1... b1 $16) 2. b3 1-0
            """;

    private static final List<List<String>> COMMANDS = List.of(
            List.of("library", "add", "games.pgn", "--library", "library"),
            List.of("library", "alias", "Ilse I.", "ILSE", "--library", "library"),
            List.of("library", "report", "ivan", "--all", "--library", "library"),
            List.of("library", "games", "--player", "ilse", "--side", "FIRST", "--json", "--library", "library"),
            List.of("library", "explore", "x2/3/2o x 0 1", "--since", "2025.04", "--library", "library"),
            List.of("library", "export", "out.pgn", "--library", "library"),
            List.of("library", "report", "--help"),
            List.of("library", "games", "--side", "third"),
            List.of("library", "explore", "1", "2", "3"),
            List.of("perft", SMALL, "deep"),
            List.of("show", "out.pgn"),
            List.of("convert", "out.pgn", "out.json"),
            List.of("convert", "out.pgn", "out.html"),
            List.of("diagram", SMALL, "out.svg"),
            List.of("perft", "x5o/7/7/7/7/7/o5x x 0 1", "3"),
            List.of("moves", SMALL),
            List.of("explain", SMALL, "a2"),
            List.of("engine"));

    @TempDir
    static Path folder;

    private static String english;

    @BeforeAll
    static void runInEnglish() throws Exception {
        english = transcriptIn("en-US");
        assertThat(english)
                .contains("Added 1 game.", "\"first\":\"Ilse I.\"", "<svg", "uaiok")
                .doesNotContain("internal error");
    }

    /** Their own digits; a dotless i; other digits and another calendar; a decimal comma. */
    @ParameterizedTest
    @ValueSource(strings = {"ar-EG", "tr-TR", "th-TH-u-nu-thai-ca-buddhist", "de-DE"})
    void allIsAsInEnglish(String locale) throws Exception {
        assertThat(transcriptIn(locale)).isEqualTo(english);
    }

    private static String transcriptIn(String locale) throws IOException, InterruptedException {
        ProcessBuilder java = ForkedJava.of(Transcript.class, "-Djava.awt.headless=true");
        java.command().add(locale);
        Process run = java.directory(
                        Files.createDirectory(folder.resolve(locale)).toFile())
                .redirectErrorStream(true)
                .start();
        String transcript = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(transcript).isZero();
        return transcript;
    }

    static final class Transcript {
        private Transcript() {}

        public static void main(String[] args) throws IOException {
            Locale.setDefault(Locale.forLanguageTag(args[0]));
            Files.writeString(Path.of("games.pgn"), GAMES);
            PrintStream out = new PrintStream(System.out, true, UTF_8);
            for (List<String> command : COMMANDS) {
                var input = new ByteArrayInputStream("uai\nisready\nquit\n".getBytes(UTF_8));
                out.println(new EtudeCommand(TestGames.MODULES, input, files -> {})
                        .execute(out, out, command.toArray(String[]::new)));
            }
            for (String written : List.of("out.pgn", "out.json", "out.html", "out.svg")) {
                out.println(Files.readString(Path.of(written)));
            }
            System.exit(0);
        }
    }
}
