package etude.format.page;

import static etude.workspace.share.PageFixtures.HANDOUTS;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.Glyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.task.Monitor;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineAnimationTest {
    @Test
    void aGlyphShowsOnTheBoardAndInTheCaption(@TempDir Path folder) throws IOException {
        BufferedImage plain = still("b6", Notes.NONE, folder);
        BufferedImage marked = still("b6", Glyph.BLUNDER.toggle(Notes.NONE), folder);

        assertThat(isDifferent(plain, marked, 0, 480)).as("the board").isTrue();
        assertThat(isDifferent(plain, marked, 530, plain.getHeight()))
                .as("the caption")
                .isTrue();
    }

    @Test
    void theCountsStandUnderTheBoard(@TempDir Path folder) throws IOException {
        BufferedImage three = still("b6", Notes.NONE, folder);

        assertThat(isDifferent(three, still("a7c5", Notes.NONE, folder), 495, 528))
                .isTrue();
        assertThat(isDifferent(three, still("f2", Notes.NONE, folder), 495, 528))
                .isFalse();
    }

    private static BufferedImage still(String move, Notes notes, Path folder) throws IOException {
        Position start = Ataxx.GAME.start();
        MovePath path = MovePath.of(Fixtures.moves(start, move));
        Chapter chapter = Chapter.of("Line", start).withRoot(Node.EMPTY.update(path, node -> node.withNotes(notes)));
        Path file = folder.resolve("still.gif");
        HANDOUTS.animation(chapter, path, path, file, Monitor.NONE);
        return ImageIO.read(file.toFile());
    }

    /** By more than two palettes make of one colour. */
    private static boolean isDifferent(BufferedImage one, BufferedImage other, int top, int bottom) {
        return IntStream.range(top, bottom)
                .anyMatch(y -> IntStream.range(0, one.getWidth())
                        .anyMatch(x -> Math.abs(new Color(one.getRGB(x, y)).getGreen()
                                        - new Color(other.getRGB(x, y)).getGreen())
                                > 60));
    }

    @Test
    void eachActionIsAFrameThatChangesOnlyItsPartOfTheBoard(@TempDir Path folder) throws IOException {
        Position start = Ataxx.GAME.start();
        MovePath line = MovePath.of(Fixtures.moves(start, "b6 b2 f2"));
        Chapter chapter = Chapter.of("Line", start).withRoot(Node.EMPTY.withLine(line));
        Path file = folder.resolve("line.gif");
        HANDOUTS.animation(chapter, line.parent().parent(), line, file, Monitor.NONE);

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
