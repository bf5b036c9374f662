package etude.format.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import etude.text.Messages;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Unpacks zip, tar and gzip, in memory. All that comes out of one file counts against the limit on a file's size. */
public final class Archives {
    private static final int NESTING = 3;
    private static final int TAR_MARK = 257;

    /** What Windows names files in. Linux and macOS use UTF-8, and often do not say so. */
    private static final Charset DOS = Charset.forName("IBM437");

    /** The other methods need further libraries. */
    private static final Set<Integer> ZIP_METHODS = Stream.of(
                    ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2)
            .map(ZipMethod::getCode)
            .collect(Collectors.toUnmodifiableSet());

    /** What an operating system adds to a folder. */
    private static final Pattern SYSTEM_FILE =
            Pattern.compile("(?i)(.*/)?(__MACOSX/.*|\\.[^/]*|Thumbs\\.db|desktop\\.ini)");

    /** Takes what an archive holds. */
    public interface Contents {
        /** A file, named unless it is the only one. */
        void file(String name, byte[] bytes) throws IOException;

        /** Something cannot be unpacked: the named file, or with no name the rest of the archive. */
        void damaged(String name, String cause);
    }

    private final Contents contents;
    private int bytesLeft = FileLimits.BYTES;
    private int filesLeft = FileLimits.CHAPTERS;

    private Archives(Contents contents) {
        this.contents = contents;
    }

    public static boolean isArchive(byte[] bytes) {
        return isZip(bytes) || isTar(bytes) || isGzip(bytes);
    }

    /** Hands over each file of an archive; bytes that are no archive are the only file. */
    public static void unpack(byte[] bytes, Contents contents) throws IOException {
        new Archives(contents).unpack("", bytes, 0);
    }

    private void unpack(String name, byte[] bytes, int depth) throws IOException {
        if (!isArchive(bytes)) {
            contents.file(name, bytes);
            return;
        }
        if (depth == NESTING) {
            throw new FormatException(Messages.get("reading.archive.nesting", NESTING));
        }
        try {
            if (isZip(bytes)) {
                unzip(bytes, depth + 1);
            } else if (isTar(bytes)) {
                untar(bytes, depth + 1);
            } else {
                try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                    unpack(name, read(in), depth + 1);
                }
            }
        } catch (FormatException refusal) {
            throw refusal;
        } catch (IOException error) {
            contents.damaged(name, Messages.get("reading.archive.cutShort"));
        }
    }

    private void unzip(byte[] bytes, int depth) throws IOException {
        ZipFile zip;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .setCharset(DOS)
                    .get();
        } catch (IOException noDirectory) {
            unzipBeginning(bytes, depth);
            throw noDirectory;
        }
        try (zip) {
            if (zip.getFirstLocalFileHeaderOffset() > 0) {
                // The directory that was found belongs to a zip within this one, or appended to it.
                unzipBeginning(bytes, depth);
                throw new EOFException();
            }
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = nameOf(entry);
                if (admit(name, !entry.isDirectory() && !entry.isUnixSymlink())) {
                    unzip(zip, entry, name, depth);
                }
            }
        }
    }

    /** One damaged file does not keep the others from being read. */
    private void unzip(ZipFile zip, ZipArchiveEntry entry, String name, int depth) throws IOException {
        if (!zip.canReadEntryData(entry) || !ZIP_METHODS.contains(entry.getMethod())) {
            contents.damaged(name, Messages.get("reading.archive.password"));
            return;
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = read(in);
            CRC32 checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            unpack(name, content, depth);
        } catch (FormatException refusal) {
            throw refusal;
        } catch (IOException error) {
            contents.damaged(name, Messages.get("reading.archive.damaged"));
        }
    }

    /** A zip that is cut short has lost its directory, but the files before the cut are whole. */
    private void unzipBeginning(byte[] bytes, int depth) throws IOException {
        try (ZipArchiveInputStream zip =
                new ZipArchiveInputStream(new ByteArrayInputStream(bytes), DOS.name(), true, true)) {
            for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = nameOf(entry);
                boolean wanted = admit(name, !entry.isDirectory());
                // Skipped files are read too, so that they count against the limit.
                byte[] content = read(zip);
                if (wanted) {
                    unpack(name, content, depth);
                }
            }
        }
    }

    private static String nameOf(ZipArchiveEntry entry) throws IOException {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                ? Objects.requireNonNullElse(
                        new BufferedReader(TextFiles.decode(entry.getRawName(), DOS)).readLine(), "")
                : entry.getName();
    }

    private void untar(byte[] bytes, int depth) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(new ByteArrayInputStream(bytes), "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                boolean isFile = entry.isFile() && !entry.isLink() && !entry.isSymbolicLink();
                if (admit(entry.getName(), isFile)) {
                    unpack(entry.getName(), read(tar), depth);
                }
            }
        }
    }

    /** Counts an entry against the limit, and tells whether it is a file to be read. */
    private boolean admit(String name, boolean isFile) throws FormatException {
        if (name.equals("[Content_Types].xml") || name.equals("mimetype")) {
            throw new FormatException(Messages.get("reading.archive.office"));
        }
        if (filesLeft-- == 0) {
            throw FileLimits.tooMany();
        }
        return isFile && !SYSTEM_FILE.matcher(name).matches();
    }

    private byte[] read(InputStream in) throws IOException {
        byte[] bytes = FileLimits.readAtMost(in, bytesLeft);
        bytesLeft -= bytes.length;
        return bytes;
    }

    private static boolean isZip(byte[] bytes) {
        return has(bytes, 0, "PK\3\4") || has(bytes, 0, "PK\5\6");
    }

    private static boolean isTar(byte[] bytes) {
        return has(bytes, TAR_MARK, "ustar") && bytes[TAR_MARK - 1] == 0;
    }

    private static boolean isGzip(byte[] bytes) {
        return has(bytes, 0, "\37\213");
    }

    private static boolean has(byte[] bytes, int offset, String mark) {
        return bytes.length >= offset + mark.length()
                && new String(bytes, offset, mark.length(), ISO_8859_1).equals(mark);
    }
}
