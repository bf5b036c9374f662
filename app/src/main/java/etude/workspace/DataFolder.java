package etude.workspace;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/**
 * Where Etude keeps its own files. The folders need not exist yet.
 *
 * @param config for settings
 * @param data for what the user would miss: recovered work, puzzle progress, presets, the log
 */
public record DataFolder(Path config, Path data) {
    public static DataFolder at(Path folder) {
        return new DataFolder(folder, folder);
    }

    /** The platform's usual place. */
    public static DataFolder ofUser() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static DataFolder of(String system, Path home, Map<String, String> environment) {
        String name = system.toLowerCase(Locale.ROOT);
        if (name.startsWith("mac")) {
            return at(home.resolve("Library/Application Support/Etude"));
        }
        if (name.startsWith("windows")) {
            return at(folder(environment, "APPDATA", home.resolve("AppData/Roaming"))
                    .resolve("Etude"));
        }
        return new DataFolder(
                folder(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("etude"),
                folder(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("etude"));
    }

    private static Path folder(Map<String, String> environment, String variable, Path fallback) {
        Path named = Path.of(environment.getOrDefault(variable, ""));
        return named.isAbsolute() ? named : fallback;
    }
}
