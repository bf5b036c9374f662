package etude.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FileLimits;
import etude.format.io.FormatException;
import etude.study.Chapter;
import etude.study.Study;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    private static final byte[] PGN = Samples.PGN.getBytes(UTF_8);

    @Test
    void aPackedFileIsReadAndNamedAsItself(@TempDir Path folder) throws IOException {
        Study study = Samples.FORMATS
                .reader()
                .read(Files.write(folder.resolve("club.pgn.gz"), gzip(PGN)))
                .study();

        assertThat(study).isEqualTo(Study.of("club", Samples.chapters(Samples.PGN)));
    }

    @Test
    void eachFileOfAZipIsReadAndTheOthersAreNamed() throws IOException {
        ReadResult reading = read(zip(Map.of(
                "a/readme.txt", "Our games".getBytes(UTF_8),
                "b/one.pgn.gz", gzip(PGN),
                "c/two.txt", "1. b6\n1... d4".getBytes(UTF_8),
                "d.png", new byte[100],
                "__MACOSX/._two.txt", new byte[] {1, 2, 3, 4})));

        assertThat(reading.study().chapters()).extracting(Chapter::name).containsExactly("Red – Blue", "Game 2");
        assertThat(reading.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).startsWith("a/readme.txt: it holds no study"),
                        warning -> assertThat(warning).startsWith("c/two.txt: game 2, line 2"),
                        warning -> assertThat(warning).startsWith("d.png: it is"));
    }

    @Test
    void aPackedStudyIsNotSavedOverItsArchive() throws IOException {
        ReadResult reading = read(gzip(Samples.STUDY.getBytes(UTF_8)));

        assertThat(reading.study()).isEqualTo(Samples.read(Samples.STUDY).study());
        assertThat(reading.studyFile()).isFalse();
    }

    @Test
    void anArchiveThatIsCutShortSaysSoWhereverItEnds() throws IOException {
        byte[] whole = zip(Map.of("1.pgn", PGN, "2.pgn", PGN));
        for (int length = 4; length < whole.length - 22; length += 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            try {
                assertThat(read(cut).warnings()).singleElement().asString().contains("cut short");
            } catch (FormatException error) {
                assertThat(error).hasMessageContaining("cut short");
            }
        }
    }

    @Test
    void whatUnpacksPastALimitIsRefused() throws IOException {
        ByteArrayOutputStream huge = new ByteArrayOutputStream();
        byte[] megabyte = gzip(new byte[1 << 20]);
        for (int i = 0; i <= FileLimits.MEGABYTES; i++) {
            huge.write(megabyte);
        }

        assertThatThrownBy(() -> read(huge.toByteArray())).hasMessageContaining("larger than 256 MB");
        assertThatThrownBy(() -> read(gzip(gzip(gzip(gzip(PGN)))))).hasMessageContaining("nest deeper than 3");
        assertThatThrownBy(() -> read(zip(Map.of("[Content_Types].xml", PGN)))).hasMessageContaining("office document");
    }

    private static ReadResult read(byte[] bytes) throws FormatException {
        return Samples.FORMATS.reader().read(bytes, "Test");
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (String name : new TreeSet<>(files.keySet())) {
                out.putNextEntry(new ZipEntry(name));
                out.write(files.get(name));
            }
        }
        return packed.toByteArray();
    }
}
