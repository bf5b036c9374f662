package etude.installer;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts the portable application and the platform's package into {@code installer/target}. */
public final class Installer {
    private static final String DESCRIPTION = "A study and puzzle editor for Ataxx and TZAAR";

    /** Ten times HotSpot's usual thresholds, so that its optimising compiler takes no core during the start. */
    private static final String LATER_OPTIMISING =
            "-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000";

    private static final String LICENCES = "THIRD-PARTY-LICENSES.txt";
    private static final String CONSOLE = "etude-cli";

    private final Platform platform = Platform.current();
    private final Path sources;
    private final Path target;
    private final Path work;
    private final String version;

    private Installer(Path module, String version) {
        this.sources = module.resolve("src/package");
        this.target = module.resolve("target");
        this.work = target.resolve("work");
        this.version = version;
    }

    /** Takes the installer's folder, the version, and whether to leave out the platform's package. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path module = Path.of(args[0]).toAbsolutePath();
        new Installer(module, args[1])
                .build(module.resolveSibling("app/target/etude.jar"), Boolean.parseBoolean(args[2]));
    }

    private void build(Path jar, boolean portableOnly) throws IOException, InterruptedException {
        Tools.delete(work);
        Tools.delete(target.resolve(platform.portableFolder()));
        Path input = Files.createDirectories(work.resolve("input"));
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Files.copy(contents.getPath("META-INF", LICENCES), input.resolve(LICENCES));
        }
        Path icon = IconFiles.write(platform, work);
        Path runtime = new JavaRuntime(work).build(jar, sources.resolve("module-info.java"), version);

        List<Object> identity =
                List.of("--app-version", version, "--description", DESCRIPTION, "--vendor", "Etude", "--icon", icon);
        List<Object> launcher = new ArrayList<>(identity);
        launcher.addAll(List.of(
                "--type", "app-image", "--input", input, "--runtime-image", runtime, "--module", JavaRuntime.MAIN));
        // Large studies and the solver's tables want more than the usual quarter of the memory.
        launcher.addAll(List.of("--java-options", "-XX:MaxRAMPercentage=50", "--java-options", LATER_OPTIMISING));
        // Lets the solver load the Vector API, without the warning that --add-modules would print.
        launcher.addAll(List.of("--java-options", "--add-exports=java.base/jdk.internal.module=etude"));

        Path portable = target.resolve(platform.portableFolder());
        jpackage(launcher, platform.applicationOptions(sources), platform.applicationName(), target);
        if (platform == Platform.WINDOWS) {
            addConsoleLauncher(launcher, portable);
        }
        System.out.println("Built " + portable);

        if (!portableOnly) {
            List<Object> options = new ArrayList<>(List.of("--type", platform.packageType(), "--app-image", portable));
            options.addAll(platform.packageOptions(sources));
            jpackage(identity, options, platform.applicationName(), target);
            System.out.println("Built the ." + platform.packageType() + " in " + target);
        }
    }

    /**
     * A Windows program has either a window or a console, so the commands need a launcher of their own. Java 17's jpackage
     * would put one from {@code --add-launcher} into the Start menu too, so it is built apart and copied in.
     */
    private void addConsoleLauncher(List<Object> launcher, Path portable) throws IOException {
        jpackage(launcher, List.of("--win-console"), CONSOLE, work);
        for (String file : List.of(CONSOLE + ".exe", "app/" + CONSOLE + ".cfg")) {
            Files.copy(work.resolve(CONSOLE).resolve(file), portable.resolve(file));
        }
    }

    private static void jpackage(List<Object> shared, List<Object> own, String name, Path folder) throws IOException {
        Tools.run("jpackage", Stream.concat(shared.stream(), own.stream()).toList(), "--name", name, "--dest", folder);
    }
}
