package etude.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;
import java.util.Map;
import java.util.Properties;

/** Writes text in a console's own charset, with plain stand-ins for the characters that it lacks. */
final class ConsoleWriter extends Writer {
    private static final Map<Character, String> STAND_INS = Map.ofEntries(
            Map.entry('–', "-"),
            Map.entry('—', "-"),
            Map.entry('−', "-"),
            Map.entry('·', "-"),
            Map.entry('±', "+/-"),
            Map.entry('×', "x"),
            Map.entry('→', "->"),
            Map.entry('↑', "^"),
            Map.entry('≈', "~"),
            Map.entry('≤', "<="),
            Map.entry('½', "1/2"),
            Map.entry('‘', "'"),
            Map.entry('’', "'"),
            Map.entry('“', "\""),
            Map.entry('”', "\""),
            Map.entry('„', "\""));

    private final Writer out;
    private final CharsetEncoder encoder;

    ConsoleWriter(OutputStream stream, Charset charset) {
        out = new OutputStreamWriter(stream, charset);
        encoder = charset.newEncoder();
    }

    /**
     * The charset of the console that a standard stream leads to, or UTF-8 for a file or a pipe.
     *
     * @param stream "stdout" or "stderr"
     * @param system Java's system properties
     */
    static Charset charsetOf(String stream, Properties system) {
        // Java 17 names a charset for a console only. From 19 on it names the native one for a file or a pipe too.
        String name = system.getProperty("sun." + stream + ".encoding");
        String later = system.getProperty(stream + ".encoding");
        if (name == null && later != null && !later.equals(system.getProperty("native.encoding"))) {
            name = later;
        }
        Charset charset = name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
        // ASCII is what Unix reports when no locale is set. It says nothing about the terminal.
        return charset.equals(US_ASCII) ? UTF_8 : charset;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            if (Character.isSurrogate(text[i]) || encoder.canEncode(text[i])) {
                out.write(text[i]);
            } else {
                out.write(STAND_INS.getOrDefault(text[i], unaccented(text[i])));
            }
        }
    }

    /** Also spells out such characters as "…". What the charset still lacks comes out as "?". */
    private static String unaccented(char character) {
        return Normalizer.normalize(String.valueOf(character), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "");
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
