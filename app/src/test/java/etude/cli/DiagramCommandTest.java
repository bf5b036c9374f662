package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.Main;
import etude.TestGames;
import etude.games.tzaar.rules.Tzaar;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagramCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    private int run(String... arguments) {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(OutputStream.nullOutputStream(), errors, arguments);
    }

    @Test
    void drawsAPngInAProcessWithNoDisplay() throws Exception {
        Path file = folder.resolve("board.PNG");
        ProcessBuilder process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "diagram",
                "-x3/5/4o x",
                file.toString(),
                "--size=200");
        process.environment().remove("DISPLAY");
        Process running = process.redirectErrorStream(true).start();

        assertThat(running.getInputStream()).asString(UTF_8).doesNotContain("Exception");
        assertThat(running.waitFor()).isZero();
        assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(200);
    }

    @Test
    void drawsATurnedSvg() {
        Path file = folder.resolve("board.svg");

        assertThat(run("diagram", Tzaar.GAME.start().text(), file.toString(), "--rotate=330", "--dark"))
                .isZero();
        assertThat(file).content().startsWith("<svg xmlns").contains("width=\"800\"", ">E9</text>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x2/3/2o x | a.gif | --dark | must end in .png or .svg
            x2/3/2o x | a.png | --size=5 | --size is 64 to 4096
            x2/3/2o x | a.png | --rotate=30 | a multiple of 90
            x2/4/2o x | a.png | --dark | rank 2 has 4 squares
            x2/3/2o x | absent/a.svg | --dark | there is no folder
            """)
    void refusesBadInputAndWritesNothing(String position, String name, String option, String message) {
        assertThat(run("diagram", position, folder.resolve(name).toString(), option))
                .isEqualTo(2);
        assertThat(errors.toString(UTF_8)).contains(message);
        assertThat(folder).isEmptyDirectory();
    }
}
