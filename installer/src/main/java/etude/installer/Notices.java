package etude.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    private Notices() {}

    /** A jar that carries no licence needs one in {@code fallbacks}, in a file named as the jar's name begins. */
    static void write(Path fallbacks, Path file) throws IOException {
        Map<String, List<String>> librariesByLicence = new LinkedHashMap<>();
        for (String entry : System.getProperty("java.class.path").split(Pattern.quote(File.pathSeparator), -1)) {
            String name = new File(entry).getName();
            if (name.endsWith(".jar") && !name.startsWith("etude")) {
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
            Optional<? extends ZipEntry> licence = zip.stream()
                    .filter(entry -> entry.getName().startsWith("META-INF/LICENSE"))
                    .findFirst();
            if (licence.isEmpty()) {
                return Optional.empty();
            }
            try (InputStream in = zip.getInputStream(licence.get())) {
                return Optional.of(new String(in.readAllBytes(), UTF_8));
            }
        }
    }
}
