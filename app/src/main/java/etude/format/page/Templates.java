package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import java.awt.Color;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;

/** The templates, styles and scripts beside this class. */
final class Templates {
    /** It escapes every value but a lambda's. An empty text or a zero leaves its section out. */
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(name -> new StringReader(text(name)));

    private static final Gson GSON = new Gson();

    private Templates() {}

    /** Writes a page whose policy lets this one script run, and nothing be loaded. */
    static void write(String template, String scriptName, Map<String, Object> values, Path file)
            throws FormatException {
        String script = text(scriptName);
        Map<String, Object> all = new HashMap<>(values);
        all.put("say", PageWords.ofTemplates());
        all.put("script", script);
        all.put("scriptHash", sha256(script));
        SafeFiles.write(file, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            try {
                COMPILER.compile(text(template)).execute(all, out);
            } catch (MustacheException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
            }
            out.flush();
        });
    }

    /** As JSON, deflated and in Base64, which is a fraction of the size and cannot end the element that holds it. */
    static Mustache.Lambda packed(Object value) {
        return (unused, out) -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream deflating = new DeflaterOutputStream(bytes)) {
                deflating.write(GSON.toJson(value).getBytes(UTF_8));
            }
            out.write(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        };
    }

    static String colour(Color colour) {
        return String.format(Locale.ROOT, "#%06x", colour.getRGB() & 0xffffff);
    }

    /** With the line ends that a browser makes of any, or the script's hash would not match. */
    private static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
