package etude.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @Test
    void aStoredZipThatWasWrittenAsAStreamOpens() throws IOException {
        byte[] packed = zip(Map.of("games.pgn", PGN), UTF_8, ZipEntry.STORED);
        // A writer that cannot seek flags the entry, and leaves the checksum and the sizes out of its header.
        packed[6] |= 8;
        Arrays.fill(packed, 14, 26, (byte) 0);

        assertThat(read(packed).study().chapters()).isEqualTo(Samples.chapters(Samples.PGN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437"})
    void namesAreReadThoughTheZipDoesNotSayTheirCharacterSet(String charset) throws IOException {
        String unflagged = new String("Müller é".getBytes(Charset.forName(charset)), ISO_8859_1);
        byte[] packed = zip(Map.of("a.pgn", PGN, unflagged, new byte[0]), ISO_8859_1, ZipEntry.DEFLATED);

        assertThat(read(packed).warnings()).containsExactly("Müller é: it is empty");
    }

    @Test
    void aDamagedFileIsNamedAndTheOthersAreRead() throws IOException {
        byte[] packed = zip(Map.of("1.pgn", PGN, "2.pgn", PGN), UTF_8, ZipEntry.STORED);
        packed[new String(packed, ISO_8859_1).indexOf("f2")] = 'g';
        ReadResult result = read(packed);

        assertThat(result.study().chapters()).hasSize(1);
        assertThat(result.warnings()).containsExactly("1.pgn: it is damaged, and cannot be unpacked");
    }

    @Test
    void aZipThatIsCutAfterAZipWithinItIsNotTakenForThatOne() throws IOException {
        byte[] whole =
                zip(Map.of("1.pgn", PGN, "2.zip", zip(Map.of("a.pgn", PGN)), "3.pgn", PGN), UTF_8, ZipEntry.STORED);
        ReadResult result = read(Arrays.copyOf(whole, new String(whole, ISO_8859_1).indexOf("3.pgn")));

        assertThat(result.study().chapters()).hasSize(2);
        assertThat(result.warnings()).singleElement().asString().contains("cut short");
    }

    @Test
    void aPackedTarOpens() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(packed)) {
            TarArchiveEntry entry = new TarArchiveEntry("club/games.pgn");
            entry.setSize(PGN.length);
            tar.putArchiveEntry(entry);
            tar.write(PGN);
            tar.closeArchiveEntry();
        }

        assertThat(read(gzip(packed.toByteArray())).study().chapters()).isEqualTo(Samples.chapters(Samples.PGN));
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
        return zip(files, UTF_8, ZipEntry.DEFLATED);
    }

    private static byte[] zip(Map<String, byte[]> files, Charset names, int method) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed, names)) {
            for (String name : new TreeSet<>(files.keySet())) {
                CRC32 checksum = new CRC32();
                checksum.update(files.get(name));
                ZipEntry entry = new ZipEntry(name);
                entry.setMethod(method);
                entry.setSize(files.get(name).length);
                entry.setCrc(checksum.getValue());
                out.putNextEntry(entry);
                out.write(files.get(name));
            }
        }
        return packed.toByteArray();
    }
}
