package etude.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Puts the portable application and the host's package into {@code installer/target}. */
public final class Installer {
    private static final String DESCRIPTION = "A study and puzzle editor for Ataxx and TZAAR";

    private final Host host = Host.current();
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

    /** Takes the installer's folder, the version, and whether to leave out the host's package. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path module = Path.of(args[0]).toAbsolutePath();
        new Installer(module, args[1])
                .build(module.resolveSibling("app/target/etude.jar"), Boolean.parseBoolean(args[2]));
    }

    private void build(Path jar, boolean portableOnly) throws IOException, InterruptedException {
        Tools.delete(work);
        Tools.delete(target.resolve(host.portableFolder()));
        Path input = Files.createDirectories(work.resolve("input"));
        Notices.write(sources.resolve("licences"), input.resolve("THIRD-PARTY-NOTICES.txt"));
        Path icon = Icons.write(host, work);
        Path runtime = new JavaRuntime(work).build(jar, sources.resolve("module-info.java"), version);

        List<Object> application = new ArrayList<>(List.of(
                "--name", host.applicationName(),
                "--app-version", version,
                "--description", DESCRIPTION,
                "--vendor", "Etude",
                "--icon", icon,
                "--input", input,
                "--runtime-image", runtime,
                "--module", JavaRuntime.MAIN,
                // Large studies and the solver's tables want more than the usual quarter of the memory.
                "--java-options", "-XX:MaxRAMPercentage=50",
                "--dest", target));
        application.addAll(host.applicationOptions(sources));
        Tools.run("jpackage", application, "--type", "app-image");
        System.out.println("Built " + target.resolve(host.portableFolder()));

        if (!portableOnly) {
            application.addAll(host.packageOptions(sources));
            Tools.run(
                    "jpackage",
                    application,
                    "--type",
                    host.packageType(),
                    "--file-associations",
                    sources.resolve("study-type.properties"));
            System.out.println("Built the ." + host.packageType() + " in " + target);
        }
    }
}
