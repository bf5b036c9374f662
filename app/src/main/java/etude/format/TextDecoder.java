package etude.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.FormatException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** Turns bytes into text, however they were saved. */
public final class TextDecoder {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int ESCAPE = 0x1B;
    private static final int SAMPLE = 4096;

    private TextDecoder() {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and Windows-1252 where none of them fits. */
    static String decode(byte[] bytes) throws FormatException {
        Charset charset = charsetOf(bytes);
        if (!isText(new String(bytes, 0, Math.min(bytes.length, SAMPLE), charset))) {
            boolean packed = startsWith(bytes, 'P', 'K') || startsWith(bytes, 0x1F, 0x8B);
            throw new FormatException(
                    packed
                            ? "it is an archive or an office document, not text; unpack it, or save it as plain text"
                            : "it is not text, so it is no study or game record");
        }
        String text = new String(bytes, charset);
        return charset.equals(UTF_8) && text.indexOf('\uFFFD') >= 0 ? decodeMixed(bytes) : text;
    }

    /** Ends every line with {@code \n}, and drops byte-order marks, a terminal's colours and DOS's end-of-file mark. */
    static String normalise(String text) {
        String plain = text.indexOf(ESCAPE) < 0 ? text : text.replaceAll("\\e\\[[\\d;]*+m", "");
        String lines = plain.indexOf('\r') < 0
                ? plain
                : plain.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        int start = 0;
        int end = lines.length();
        while (start < end && lines.charAt(start) == '\uFEFF') {
            start++;
        }
        while (end > start && (lines.charAt(end - 1) == 0x1A || lines.charAt(end - 1) == 0)) {
            end--;
        }
        return lines.substring(start, end);
    }

    /** A stream's text, to be read while it is still being written. Its first two bytes tell UTF-16 from UTF-8. */
    public static BufferedReader lines(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, 2);
        byte[] first = in.readNBytes(2);
        in.unread(first);
        boolean marked =
                startsWith(first, 0xEF, 0xBB) || startsWith(first, 0xFF, 0xFE) || startsWith(first, 0xFE, 0xFF);
        BufferedReader text = new BufferedReader(new InputStreamReader(in, charsetOf(first)));
        text.skip(marked ? 1 : 0);
        return text;
    }

    /** The Unicode encoding that the first bytes of some text point to. */
    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        int length = Math.min(bytes.length, SAMPLE);
        int[] zeros = new int[2];
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (startsWith(bytes, 0xFF, 0xFE) || zeros[1] > 4 * zeros[0] + length / 8) {
            return UTF_16LE;
        }
        return startsWith(bytes, 0xFE, 0xFF) || zeros[0] > 4 * zeros[1] + length / 8 ? UTF_16BE : UTF_8;
    }

    /** Takes each byte that is not UTF-8 as Windows-1252, since files that were joined may hold both. */
    private static String decodeMixed(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        for (CoderResult result = decoder.decode(in, out, true);
                result.isError();
                result = decoder.decode(in, out, true)) {
            out.put(new String(new byte[] {in.get()}, WINDOWS));
        }
        return out.flip().toString();
    }

    private static boolean isText(String sample) {
        long controls = normalise(sample)
                .chars()
                .filter(c -> c < ' ' && !Character.isWhitespace(c))
                .count();
        return controls <= 2 + sample.length() / 50 && !sample.startsWith("\0");
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        int[] head = new int[Math.min(bytes.length, prefix.length)];
        Arrays.setAll(head, i -> bytes[i] & 0xFF);
        return Arrays.equals(head, prefix);
    }
}
