package etude.format.page;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestScenes;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.task.Monitor;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineAnimationTest {
    @Test
    void eachActionIsAFrameThatChangesOnlyItsPartOfTheBoard(@TempDir Path folder) throws IOException {
        Position start = Ataxx.GAME.start();
        MovePath line = MovePath.of(Fixtures.moves(start, "b6 b2 f2"));
        Chapter chapter = Chapter.of("Line", start).withRoot(Node.EMPTY.withLine(line));
        Path file = folder.resolve("line.gif");
        LineAnimation.save(chapter, line.parent().parent(), line, TestScenes::of, file, Monitor.NONE);

        assertThat(file).content(StandardCharsets.ISO_8859_1).as("it loops").containsOnlyOnce("NETSCAPE2.0");
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            BufferedImage second = reader.read(1);
            assertThat(second.getRGB(250, 250) >>> 24)
                    .as("the middle is left as it was")
                    .isZero();
            Color onB2 = new Color(second.getRGB(112, 372), true);
            assertThat(onB2.getAlpha()).isEqualTo(255);
            assertThat(onB2.getBlue()).isGreaterThan(onB2.getRed() + 50);
        }
    }
}
