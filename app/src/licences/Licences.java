import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A step of the build: gathers the full licence of every bundled library, and fails for a library that has none. */
final class Licences {
    /** Anywhere in a jar, since a font or a native library may have a licence of its own. */
    private static final Pattern LICENCE = Pattern.compile("(^|/)LICENSE[^/]*$");

    private static final Pattern NOTICE = Pattern.compile("(^|/)NOTICE[^/]*$");

    /** Takes this folder, the class path of the libraries, and the file to write. */
    public static void main(String[] args) throws IOException {
        Map<String, List<String>> librariesByText = new LinkedHashMap<>();
        for (String entry : args[1].split(Pattern.quote(File.pathSeparator))) {
            if (entry.endsWith(".jar")) {
                Path jar = Path.of(entry);
                String library = jar.getFileName().toString().replace(".jar", "");
                List<String> texts = textsIn(jar, LICENCE);
                if (texts.isEmpty()) {
                    texts = suppliedTexts(Path.of(args[0]), library.replaceFirst("-\\d.*", ""));
                }
                texts.addAll(textsIn(jar, NOTICE));
                librariesByText
                        .computeIfAbsent(String.join("\n\n", texts), text -> new ArrayList<>())
                        .add(library);
            }
        }
        StringBuilder all = new StringBuilder("Etude includes these libraries, each under the terms after its name.\n");
        librariesByText.forEach((text, libraries) ->
                all.append("\n===== " + String.join(", ", libraries) + " =====\n\n" + text + "\n"));
        Path file = Path.of(args[2]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, all);
    }

    private static List<String> textsIn(Path jar, Pattern name) throws IOException {
        List<String> texts = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (name.matcher(entry.getName()).find()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        texts.add(new String(in.readAllBytes(), UTF_8).strip());
                    }
                }
            }
        }
        return texts;
    }

    private static List<String> suppliedTexts(Path folder, String artifact) throws IOException {
        Path index = folder.resolve("libraries.properties");
        Properties files = new Properties();
        try (Reader text = Files.newBufferedReader(index)) {
            files.load(text);
        }
        if (files.getProperty(artifact, "").isBlank()) {
            throw new IOException("the jar of " + artifact + " carries no licence, so name one in " + index);
        }
        List<String> texts = new ArrayList<>();
        for (String file : files.getProperty(artifact).split(" +")) {
            texts.add(Files.readString(folder.resolve(file)).strip());
        }
        return texts;
    }
}
