package etude.format.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** Unpacks zip and gzip, in memory. All that comes out of one file counts against the limit on a file's size. */
public final class Archives {
    private static final int NESTING = 3;
    private static final int TAR_MARK = 257;

    /** What a system adds to a folder when it packs it. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?i)(.*/)?(__MACOSX/.*|\\.[^/]*|Thumbs\\.db|desktop\\.ini)");

    /** Takes what an archive holds. */
    public interface Contents {
        /** A file, named unless it is the only one. */
        void file(String name, byte[] bytes) throws IOException;

        /** The archive ends here, though it should not. */
        void damaged(String cause);
    }

    private final Contents contents;
    private int bytesLeft = FileLimits.BYTES;
    private int filesLeft = FileLimits.CHAPTERS;

    private Archives(Contents contents) {
        this.contents = contents;
    }

    public static boolean isArchive(byte[] bytes) {
        return isZip(bytes) || isGzip(bytes);
    }

    /** Hands over each file of an archive; bytes that are no archive are the only file. */
    public static void unpack(byte[] bytes, Contents contents) throws IOException {
        new Archives(contents).unpack("", bytes, 0);
    }

    private void unpack(String name, byte[] bytes, int depth) throws IOException {
        if (has(bytes, TAR_MARK, "ustar") && bytes[TAR_MARK - 1] == 0) {
            throw new FormatException("it is a tar archive; unpack it, or pack its files as .zip");
        }
        if (!isArchive(bytes)) {
            contents.file(name, bytes);
            return;
        }
        if (depth == NESTING) {
            throw new FormatException("archives nest deeper than " + NESTING + " levels, the most that Etude reads");
        }
        try {
            if (isZip(bytes)) {
                unzip(bytes, depth);
            } else {
                try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                    unpack(name, read(in), depth + 1);
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException error) {
            String cause = error instanceof EOFException ? "it has been cut short" : String.valueOf(error.getMessage());
            contents.damaged("the archive cannot be unpacked to its end: " + cause);
        }
    }

    private void unzip(byte[] bytes, int depth) throws IOException {
        // An entry says so if its name is in UTF-8, and any bytes are a name in Latin-1.
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName();
                if (name.equals("[Content_Types].xml") || name.equals("mimetype")) {
                    throw new FormatException("it is an office document; save it as plain text");
                }
                if (filesLeft-- == 0) {
                    throw FileLimits.tooMany();
                }
                byte[] content = read(zip);
                if (!entry.isDirectory() && !CLUTTER.matcher(name).matches()) {
                    unpack(name, content, depth + 1);
                }
            }
        }
        // The stream takes a file that ends between two entries for a whole one.
        int tail = Math.min(bytes.length, 1 << 17);
        if (!new String(bytes, bytes.length - tail, tail, ISO_8859_1).contains("PK\5\6")) {
            throw new EOFException();
        }
    }

    private byte[] read(InputStream in) throws IOException {
        byte[] bytes = FileLimits.readAtMost(in, bytesLeft);
        bytesLeft -= bytes.length;
        return bytes;
    }

    private static boolean isZip(byte[] bytes) {
        return has(bytes, 0, "PK\3\4") || has(bytes, 0, "PK\5\6");
    }

    private static boolean isGzip(byte[] bytes) {
        return has(bytes, 0, "\37\213");
    }

    private static boolean has(byte[] bytes, int offset, String mark) {
        return bytes.length >= offset + mark.length()
                && new String(bytes, offset, mark.length(), ISO_8859_1).equals(mark);
    }
}
