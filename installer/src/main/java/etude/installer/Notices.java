package etude.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gathers the licence of every library on the class path, and fails the build for a library that has none. */
final class Notices {
    private static final String PREFACE = """
            Etude includes the libraries below, and a Java runtime whose own notices are in runtime/legal.
            """;

    /** A font or a native library may carry a licence of its own, beside the jar's. */
    private static final Pattern LICENCE = Pattern.compile("(^|/)LICENSE[^/]*$");

    private Notices() {}

    /** A jar that carries no licence needs one in {@code fallbacks}, in a file named as the jar's name begins. */
    static void write(Path fallbacks, Path file) throws IOException {
        Map<String, List<String>> librariesByLicence = new LinkedHashMap<>();
        for (String entry : System.getProperty("java.class.path").split(Pattern.quote(File.pathSeparator), -1)) {
            String name = new File(entry).getName();
            // ASM serves only this build.
            if (name.endsWith(".jar") && !name.startsWith("etude") && !name.startsWith("asm-")) {
                Optional<String> own = licenceIn(entry);
                String licence = own.isPresent()
                        ? own.get()
                        : Files.readString(fallbacks.resolve(name.split("-", 2)[0] + ".txt"));
                librariesByLicence
                        .computeIfAbsent(licence.strip(), unused -> new ArrayList<>())
                        .add(name.replace(".jar", ""));
            }
        }
        StringBuilder text = new StringBuilder(PREFACE);
        librariesByLicence.forEach((licence, libraries) -> text.append("\n===== ")
                .append(String.join(", ", libraries))
                .append(" =====\n\n")
                .append(licence)
                .append('\n'));
        Files.writeString(file, text);
    }

    private static Optional<String> licenceIn(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            List<String> texts = new ArrayList<>();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (LICENCE.matcher(entry.getName()).find()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        texts.add(new String(in.readAllBytes(), UTF_8));
                    }
                }
            }
            return texts.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", texts));
        }
    }
}
