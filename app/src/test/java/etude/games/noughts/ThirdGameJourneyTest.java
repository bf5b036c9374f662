package etude.games.noughts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.cli.EtudeCommand;
import etude.game.Move;
import etude.games.ataxx.AtaxxModule;
import etude.games.tzaar.TzaarModule;
import etude.module.GameModules;
import etude.study.Study;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

/** A game that only this package knows is opened, played, solved and drawn. */
class ThirdGameJourneyTest extends Journey {
    private static final GameModules WITH_NOUGHTS =
            GameModules.of(new AtaxxModule(), new TzaarModule(), new NoughtsModule());

    @Override
    protected GameModules modules() {
        return WITH_NOUGHTS;
    }

    private static String run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int status =
                new EtudeCommand(WITH_NOUGHTS, InputStream.nullInputStream(), files -> {}).execute(out, out, arguments);
        assertThat(status).as(out.toString(UTF_8)).isZero();
        return out.toString(UTF_8);
    }

    @Test
    void inTheWindow() {
        click("welcome.file.new.noughts");
        clickCells("b2", "b1");
        click("solver.toggle");
        JLabel headline = find("solver.headline", JLabel.class);
        waitUntil("the win is proven", () -> headline.getText().startsWith("Cross wins in 3"));
        Study played = study(OpenStudy::study);
        assertThat(played.chapters().get(0).root().mainLine()).map(Move::text).containsExactly("b2", "b1");

        menu("file.save");
        chooseFile(home.resolve("noughts"));
        waitUntil("it is saved", () -> !workspace().study().isModified());
        restart(home.resolve("noughts.etude.json"));
        waitUntil("it is open again", this::showsStudy);
        assertThat(study(OpenStudy::study)).isEqualTo(played);

        menu("setup.open");
        click("setup.piece.2");
        clickCells("c3");
        click("setup.add");
        assertThat(study(OpenStudy::position).text()).isEqualTo("...|...|..0 +");
    }

    @Test
    void byCommands() throws IOException {
        assertThat(run("perft", "...|...|... +", "6")).endsWith("54720" + System.lineSeparator());
        assertThat(run("solve", "+0.|...|... +", "--shortest", "--json"))
                .contains("\"verdict\":\"win\",\"turns\":3,\"shortest\":true");

        Path record =
                Files.writeString(home.resolve("game.pgn"), "[Variant \"Noughts\"]\n\n1. a1 a2 2. b1 b2 3. c1 1-0\n");
        run("convert", record.toString(), home.resolve("again.pgn").toString());
        assertThat(run("show", home.resolve("again.pgn").toString(), "--json"))
                .contains("\"game\":\"noughts\"", "+++|00.|... 0");

        run("diagram", "...|.+.|... 0", home.resolve("board.png").toString(), "--size", "300");
        BufferedImage picture = ImageIO.read(home.resolve("board.png").toFile());
        assertThat(new Color(picture.getRGB(150, 150))).isEqualTo(Color.MAGENTA);
    }
}
