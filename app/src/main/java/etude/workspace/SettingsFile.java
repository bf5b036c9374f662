package etude.workspace;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import etude.format.io.FileErrors;
import etude.format.io.SafeFiles;
import etude.format.io.TextFiles;
import etude.text.Messages;
import java.io.IOException;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The settings on disk, which several windows may share. */
final class SettingsFile {
    private static final int VERSION = 1;

    /** A file lock keeps out other processes, but throws if this one asks twice. */
    private static final Object PROCESS_LOCK = new Object();

    private final Path folder;
    private final Path file;

    SettingsFile(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("settings.json");
    }

    /** The stored settings, or none and a notice. */
    Map<String, String> load(Consumer<String> notices) {
        try {
            return read(notices);
        } catch (IOException failure) {
            notices.accept(Messages.get("files.settingsReadFailed", FileErrors.describe(failure)));
            return Map.of();
        }
    }

    void merge(Map<String, Optional<String>> changes) throws IOException {
        Files.createDirectories(folder);
        synchronized (PROCESS_LOCK) {
            try (FileChannel lock = FileChannel.open(
                    folder.resolve("settings.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                Map<String, String> all = new TreeMap<>(read(notice -> {}));
                changes.forEach((key, value) -> all.compute(key, (unused, old) -> value.orElse(null)));
                JsonObject values = new JsonObject();
                all.forEach(values::addProperty);
                JsonObject root = new JsonObject();
                root.addProperty("version", VERSION);
                root.add("settings", values);
                SafeFiles.write(
                        file, new GsonBuilder().setPrettyPrinting().create().toJson(root) + "\n");
            }
        }
    }

    private Map<String, String> read(Consumer<String> notices) throws IOException {
        if (!Files.exists(file)) {
            return Map.of();
        }
        try (Reader text = TextFiles.decode(Files.readAllBytes(file))) {
            return parse(text);
        } catch (JsonParseException damaged) {
            Path aside = Files.createTempFile(folder, "settings-damaged-", ".json");
            Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
            notices.accept(Messages.get("files.settingsDamaged", aside));
            return Map.of();
        }
    }

    private Map<String, String> parse(Reader text) throws IOException {
        if (!(JsonParser.parseReader(text) instanceof JsonObject root
                && root.get("version") instanceof JsonPrimitive version
                && version.isNumber())) {
            throw new JsonParseException("no version");
        }
        if (version.getAsDouble() > VERSION) {
            throw new IOException(Messages.get("files.settingsTooNew", file));
        }
        if (!(root.get("settings") instanceof JsonObject settings)) {
            throw new JsonParseException("no settings");
        }
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, JsonElement> entry : settings.entrySet()) {
            if (!entry.getValue().isJsonPrimitive()) {
                throw new JsonParseException(entry.getKey() + " is no plain value");
            }
            values.put(entry.getKey(), entry.getValue().getAsString());
        }
        return values;
    }
}
