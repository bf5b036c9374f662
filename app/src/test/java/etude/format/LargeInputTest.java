package etude.format;

import static etude.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeInputTest {
    @Test
    void tenThousandGamesAreReadWithProgress() throws FormatException {
        List<Double> progress = new ArrayList<>();

        ReadResult reading =
                Samples.FORMATS.reader(progress::add, () -> false).read(Samples.PGN.repeat(10_000), "Many");

        assertThat(reading.study().chapters()).hasSize(10_000).last().isEqualTo(Samples.chapter(Samples.PGN));
        assertThat(progress).isSorted().hasSizeGreaterThan(10).allMatch(share -> share >= 0 && share <= 1);
        assertThat(progress.get(progress.size() - 1)).isGreaterThan(0.9);
    }

    @Test
    void aLargeFileIsHandedOverChapterByChapterWithItsLinesCounted(@TempDir Path folder) throws IOException {
        String game = "[Event \"" + "e".repeat(1000) + "\"]\r\n\r\n1. f2 a2 *\r\n\r\n";
        Path file = Files.writeString(folder.resolve("many.pgn"), game.repeat(3000) + "1. d4");
        List<String> games = new ArrayList<>();

        List<String> warnings = Samples.FORMATS.reader().readEach(file, chapter -> games.add(Samples.moves(chapter)));

        assertThat(games).hasSize(3000).containsOnly("f2 a2");
        assertThat(warnings).singleElement().asString().startsWith("game 3001, line 12001");
    }

    @Test
    void everyFormatCanBeCancelled() throws FormatException {
        List<String> texts = new ArrayList<>(
                List.of(StudyFormat.JSON.text(read(Samples.PGN.repeat(1000)).study())));
        Samples.ALL.stream()
                .filter(sample -> !sample.equals(Samples.STUDY))
                .forEach(sample -> texts.add(sample.repeat(5000)));
        for (String text : texts) {
            List<Double> progress = new ArrayList<>();
            StudyReader reader = Samples.FORMATS.reader(progress::add, () -> progress.size() == 2);

            assertThatThrownBy(() -> reader.read(text, "Many")).isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void warningsAreCountedOnceTheyAreTooManyToRead() throws FormatException {
        assertThat(read("[Event \"x\"]\nd4 *\n".repeat(1500)).warnings())
                .hasSize(1001)
                .endsWith("and 500 more faults");
    }

    @Test
    void endlessNotesOnOneMoveAreCutOffWithAWarning() throws FormatException {
        assertThat(read("1. f2 " + "{a} {b} ".repeat(5000)).warnings())
                .singleElement()
                .asString()
                .contains("more than 1000 comments");
    }

    @Test
    void whatIsPastALimitIsRefused() {
        assertThatThrownBy(() -> read("[Event \"x\"]\n" + "f2 (".repeat(20_000)))
                .hasMessageContaining("line 2: variations nest deeper than 10000");
        assertThatThrownBy(() -> read("(;FF[TZAAR]" + "(;".repeat(20_000)))
                .hasMessageContaining("nest deeper than 10000");
        assertThatThrownBy(() -> read("{\"a\":" + "[".repeat(20_000))).hasMessageContaining("nests deeper than 255");
        assertThatThrownBy(() -> read("f2 ".repeat(1_000_001))).hasMessageContaining("more than 1000000 moves");
    }

    @Test
    void aFileThatIsNoRecordIsNamedWithTheCause(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.pgn");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(FileLimits.BYTES + 1L);
        }
        Path binary = Files.write(folder.resolve("games.pgn"), new byte[] {1, 2, 3, 4, 20, 0, 0, 0, 8});
        StudyReader reader = Samples.FORMATS.reader();

        assertThatThrownBy(() -> reader.read(huge))
                .hasMessage(huge + ": it is larger than 256 MB, the most that Etude reads");
        assertThatThrownBy(() -> reader.read(binary)).hasMessageContaining("it is not text");
        assertThatThrownBy(() -> reader.read(folder)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> reader.read(folder.resolve("absent")))
                .hasMessageEndingWith("absent: there is no such file or folder");
    }
}
