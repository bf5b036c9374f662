package etude.workspace;

import dev.dirs.BaseDirectories;
import java.nio.file.Path;
import java.util.Objects;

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
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            // BaseDirectories would start PowerShell here, which delays the window and pays no heed to APPDATA.
            return at(absoluteOr(Objects.toString(System.getenv("APPDATA"), ""), "AppData/Roaming")
                    .resolve("Etude"));
        }
        BaseDirectories base = BaseDirectories.get();
        String name = system.startsWith("Mac") ? "Etude" : "etude";
        return new DataFolder(
                absoluteOr(base.configDir, ".config").resolve(name),
                absoluteOr(base.dataDir, ".local/share").resolve(name));
    }

    /** A relative override would move the user's files with the working directory. */
    private static Path absoluteOr(String folder, String underHome) {
        return Path.of(folder).isAbsolute() ? Path.of(folder) : Path.of(System.getProperty("user.home"), underHome);
    }
}
