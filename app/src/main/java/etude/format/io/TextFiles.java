package etude.format.io;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import etude.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Turns files into bytes, and bytes into text. */
public final class TextFiles {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** The library guesses from its buffer, all but the last few bytes, so the buffer is longer than the text. */
    private static final int UNSEEN_TAIL = 8;

    private static final char ESCAPE = 0x1B;
    private static final char DOS_END = 0x1A;

    private TextFiles() {}

    /** The bytes of a file, or of a pipe, which has no size to go by. */
    public static byte[] bytesOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FormatException(Messages.get("files.fault.folderNotFile"));
        }
        if (Files.size(file) > FileLimits.BYTES) {
            throw FileLimits.tooLarge();
        }
        if (Files.isRegularFile(file)) {
            return Files.readAllBytes(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return FileLimits.readAtMost(in, FileLimits.BYTES);
        }
    }

    /** Text in UTF-8, in UTF-16 with a byte-order mark, or else in Windows-1252. */
    public static Reader decode(byte[] bytes) throws IOException {
        return decode(bytes, WINDOWS_1252);
    }

    static Reader decode(byte[] bytes, Charset unlessUnicode) throws IOException {
        return new SmartEncodingInputStream(new ByteArrayInputStream(bytes), bytes.length + UNSEEN_TAIL, unlessUnicode)
                .getReader();
    }

    /** Ends every line with {@code \n}, and drops byte-order marks, a terminal's colours and DOS's end-of-file mark. */
    public static String normalise(String text) {
        String plain = text.indexOf(ESCAPE) < 0 ? text : text.replaceAll("\\e\\[[\\d;]*+m", "");
        String lines = plain.indexOf('\r') < 0
                ? plain
                : plain.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        int start = 0;
        int end = lines.length();
        while (start < end && lines.charAt(start) == '\uFEFF') {
            start++;
        }
        while (end > start && (lines.charAt(end - 1) == DOS_END || lines.charAt(end - 1) == 0)) {
            end--;
        }
        return lines.substring(start, end);
    }
}
