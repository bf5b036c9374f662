package etude.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs the JDK's tools, and clears the folders that they refuse to overwrite. */
final class Tools {
    private Tools() {}

    static void run(String name, List<?> arguments, Object... more) throws IOException {
        ToolProvider tool = ToolProvider.findFirst(name).orElseThrow(() -> new IOException("this JDK has no " + name));
        String[] all = Stream.concat(arguments.stream(), Stream.of(more))
                .map(String::valueOf)
                .toArray(String[]::new);
        if (tool.run(System.out, System.err, all) != 0) {
            throw new IOException(name + " failed");
        }
    }

    static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // Windows will not delete the class-data archive, which is read-only.
                if (!Files.isSymbolicLink(file)) {
                    file.toFile().setWritable(true);
                }
                Files.delete(file);
            }
        }
    }
}
