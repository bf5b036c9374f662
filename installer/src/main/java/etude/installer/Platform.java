package etude.installer;

import java.nio.file.Path;
import java.util.List;

/** What differs between the systems. jpackage builds only for the one that it runs on. */
enum Platform {
    LINUX("deb", "etude", "etude"),
    WINDOWS("msi", "Etude", "Etude"),
    MAC("dmg", "Etude", "Etude.app");

    /** Windows replaces an older version only if this never changes. */
    private static final String UPGRADE_CODE = "6f3b8c52-41d7-4a0e-9b6d-2e7c5a91d438";

    private static final String MAC_IDENTIFIER = "etude.Etude";

    private final String packageType;
    private final String applicationName;
    private final String portableFolder;

    Platform(String packageType, String applicationName, String portableFolder) {
        this.packageType = packageType;
        this.applicationName = applicationName;
        this.portableFolder = portableFolder;
    }

    static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    String packageType() {
        return packageType;
    }

    String applicationName() {
        return applicationName;
    }

    String portableFolder() {
        return portableFolder;
    }

    /** For the portable application, which the package then holds. */
    List<Object> applicationOptions(Path sources) {
        return switch (this) {
            case LINUX, WINDOWS -> List.of();
            // macOS hands an application only the types of file that its own bundle declares.
            case MAC ->
                List.of(
                        "--mac-package-identifier",
                        MAC_IDENTIFIER,
                        "--mac-app-category",
                        "board-games",
                        "--file-associations",
                        sources.resolve("mac/json.properties"),
                        "--file-associations",
                        sources.resolve("mac/pgn.properties"),
                        "--file-associations",
                        sources.resolve("mac/sgf.properties"));
        };
    }

    List<Object> packageOptions(Path sources) {
        return switch (this) {
            case LINUX ->
                List.of(
                        "--resource-dir",
                        sources.resolve("linux"),
                        "--file-associations",
                        sources.resolve("study-type.properties"),
                        "--install-dir",
                        "/opt",
                        "--linux-shortcut",
                        "--linux-app-category",
                        "games",
                        "--linux-deb-maintainer",
                        "etude@example.invalid",
                        // Java loads it by name, so jpackage does not see that it is needed.
                        "--linux-package-deps",
                        "libfontconfig1");
            case WINDOWS ->
                List.of(
                        "--win-menu",
                        "--win-menu-group",
                        "Etude",
                        "--win-dir-chooser",
                        "--win-upgrade-uuid",
                        UPGRADE_CODE);
            case MAC -> List.of("--mac-package-identifier", MAC_IDENTIFIER);
        };
    }
}
