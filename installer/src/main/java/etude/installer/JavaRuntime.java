package etude.installer;

import etude.text.Language;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sqlite.util.OSInfo;

/**
 * A trimmed Java with Etude linked into it as a module. A class-data archive of a jar holds only while the jar keeps its
 * path and date; one of the runtime's own classes holds wherever the application is copied or installed.
 */
final class JavaRuntime {
    static final String MAIN = "etude/etude.Main";

    /** Where the classes that a window needs are found, since a build may have no display to try one on. */
    private static final Pattern WINDOW_CLASS = Pattern.compile("(java/(awt|beans)|javax/(swing|accessibility)"
            + "|sun/(awt|font|java2d|swing))/(?!plaf/(multi|nimbus|synth)/|print/|text/rtf/|beancontext/).*");

    private final Path work;
    private final Path runtime;

    JavaRuntime(Path work) {
        this.work = work;
        this.runtime = work.resolve("runtime");
    }

    Path build(Path jar, Path moduleInfo, String version) throws IOException, InterruptedException {
        Path module = Files.copy(jar, work.resolve("etude.jar"));
        dropOtherPlatforms(module);
        Path classes = work.resolve("module");
        Tools.run("javac", List.of("--patch-module", "etude=" + module, "-d", classes, moduleInfo));
        Tools.run(
                "jar",
                List.of("--update", "--file", module, "--module-version", version, "-C", classes, "module-info.class"));
        Tools.run(
                "jlink",
                List.of(
                        "--module-path",
                        module,
                        "--add-modules",
                        "etude,jdk.incubator.vector",
                        "--include-locales="
                                + Stream.of(Language.values())
                                        .map(Language::code)
                                        .collect(Collectors.joining(",")),
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        runtime));
        archiveClasses(module);
        return runtime;
    }

    /** The jar has SQLite for every system and processor. */
    private static void dropOtherPlatforms(Path module) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(module)) {
            Path natives = jar.getPath("/org/sqlite/native");
            Path own = natives.resolve(OSInfo.getNativeLibFolderPathForCurrentOS());
            if (!Files.isDirectory(own)) {
                throw new IOException("the jar has no SQLite for this platform, in " + own);
            }
            try (Stream<Path> files =
                    Files.find(natives, Integer.MAX_VALUE, (file, is) -> is.isRegularFile() && !file.startsWith(own))) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void archiveClasses(Path module) throws IOException, InterruptedException {

        Path used = work.resolve("used.classlist");
        String diagram = work.resolve("diagram.png").toString();
        java(
                "-XX:DumpLoadedClassList=" + used,
                "-Xshare:off",
                "-Djava.awt.headless=true",
                "--add-modules=etude",
                "--class-path=" + work.resolveSibling("classes"),
                TrialRun.class.getName(),
                "diagram",
                "x2/3/2o x",
                diagram);
        Set<String> names = new LinkedHashSet<>();
        for (Path list : List.of(runtime.resolve("lib/classlist"), used)) {
            Files.readAllLines(list).forEach(line -> names.add(line.replaceFirst(" id: \\d+$", "")));
        }
        names.addAll(classesOf(ModuleFinder.of(module), "etude", name -> true));
        names.addAll(classesOf(ModuleFinder.ofSystem(), "java.desktop", WINDOW_CLASS.asMatchPredicate()));
        Path all = Files.write(work.resolve("all.classlist"), names);
        java("-Xshare:dump", "-XX:SharedClassListFile=" + all, "-m", MAIN);
    }

    private static List<String> classesOf(ModuleFinder finder, String module, Predicate<String> wanted)
            throws IOException {
        try (ModuleReader reader = finder.find(module).orElseThrow().open();
                Stream<String> files = reader.list()) {
            return files.filter(wanted.and(name -> name.endsWith(".class") && !name.contains("-")))
                    .map(file -> file.substring(0, file.length() - ".class".length()))
                    .toList();
        }
    }

    private void java(String... arguments) throws IOException, InterruptedException {
        Path log = work.resolve("java.log");
        ProcessBuilder java = new ProcessBuilder(runtime.resolve("bin/java").toString());
        java.command().addAll(List.of(arguments));
        if (java.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
            throw new IOException(String.join(" ", java.command()) + " failed; see " + log);
        }
    }
}
