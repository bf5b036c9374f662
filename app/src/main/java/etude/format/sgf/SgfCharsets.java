package etude.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.TextFiles;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Honours {@code CA}, by which each tree of an SGF file may name its character set. */
public final class SgfCharsets {
    private static final int SAMPLE = 1 << 14;
    private static final Pattern TREE = Pattern.compile("\\(\\s*+;\\s*+[A-Za-z]++\\s*+\\[");
    private static final Pattern DECLARATION =
            Pattern.compile("[];\\s](?:CA|ca|ChArset)\\s*+\\[\\s*+(\\w[\\w.:-]{0,40}+)\\s*+]");

    private SgfCharsets() {}

    /** The text of any file. */
    public static Reader decode(byte[] bytes) throws IOException {
        if (!TREE.matcher(new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1))
                .find()) {
            return TextFiles.decode(bytes);
        }
        String raw = new String(bytes, ISO_8859_1);
        StringWriter text = new StringWriter();
        int from = 0;
        String charset = "";
        Matcher tree = TREE.matcher(raw);
        for (Matcher declaration = DECLARATION.matcher(raw); declaration.find(); ) {
            int start = from;
            for (tree.region(from, declaration.end()); tree.find(); ) {
                start = tree.start();
            }
            append(Arrays.copyOfRange(bytes, from, start), charset, text);
            from = start;
            charset = declaration.group(1);
        }
        append(Arrays.copyOfRange(bytes, from, bytes.length), charset, text);
        return new StringReader(text.toString());
    }

    static boolean isKnown(String charset) {
        return charset.matches("\\w[\\w.:-]*") && charset.charAt(0) != '_' && Charset.isSupported(charset);
    }

    /** An editor that saves a file in Unicode leaves its {@code CA} as it was, and so does one that saves it otherwise. */
    private static void append(byte[] bytes, String charset, Writer text) throws IOException {
        boolean declared = isKnown(charset) && !Charset.forName(charset).name().matches("(?i).*(UTF|ASCII).*");
        if (declared && !Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8))) {
            text.write(new String(bytes, charset));
        } else {
            TextFiles.decode(bytes).transferTo(text);
        }
    }
}
