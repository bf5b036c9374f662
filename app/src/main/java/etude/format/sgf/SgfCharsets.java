package etude.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds {@code CA}, by which each tree of an SGF file may name its character set. */
public final class SgfCharsets {
    private static final int SAMPLE = 1 << 14;
    private static final Pattern TREE = Pattern.compile("\\(\\s*+;\\s*+[A-Za-z]++\\s*+\\[");
    private static final Pattern DECLARATION =
            Pattern.compile("[];\\s](?:CA|ca|ChArset)\\s*+\\[\\s*+(\\w[\\w.:-]{0,40}+)\\s*+]");

    /** The bytes from one offset up to another, which are in a character set that is not Unicode. */
    public record Declared(int from, int to, Charset charset) {}

    private SgfCharsets() {}

    /** In the order of the file. A declaration holds from the start of its tree up to the next tree that has one. */
    public static List<Declared> find(byte[] bytes) {
        if (!TREE.matcher(new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1))
                .find()) {
            return List.of();
        }
        List<Declared> found = new ArrayList<>();
        String raw = new String(bytes, ISO_8859_1);
        int from = 0;
        String charset = "";
        Matcher tree = TREE.matcher(raw);
        for (Matcher declaration = DECLARATION.matcher(raw); declaration.find(); ) {
            int start = from;
            for (tree.region(from, declaration.end()); tree.find(); ) {
                start = tree.start();
            }
            declared(bytes, from, start, charset).ifPresent(found::add);
            from = start;
            charset = declaration.group(1);
        }
        declared(bytes, from, bytes.length, charset).ifPresent(found::add);
        return found;
    }

    static boolean isKnown(String charset) {
        return charset.matches("\\w[\\w.:-]*") && charset.charAt(0) != '_' && Charset.isSupported(charset);
    }

    /** A text editor leaves {@code CA} as it was when it saves a file to or from Unicode, and it is then untrue. */
    private static Optional<Declared> declared(byte[] bytes, int from, int to, String charset) {
        if (!isKnown(charset) || Charset.forName(charset).name().matches("(?i).*(UTF|ASCII).*")) {
            return Optional.empty();
        }
        byte[] part = Arrays.copyOfRange(bytes, from, to);
        boolean savedAsUtf8 = Arrays.equals(part, new String(part, UTF_8).getBytes(UTF_8));
        return savedAsUtf8 ? Optional.empty() : Optional.of(new Declared(from, to, Charset.forName(charset)));
    }
}
