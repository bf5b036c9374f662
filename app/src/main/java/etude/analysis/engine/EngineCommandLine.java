package etude.analysis.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What starts an outside engine, with no shell in between. */
public final class EngineCommandLine {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

    private EngineCommandLine() {}

    /** Words are parted by spaces, and quotation marks hold one together. */
    public static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group(word.group(1) == null ? 0 : 1))
                .toList();
    }

    /** A program and its arguments. A jar is run by the Java that runs Etude. */
    public static List<String> command(String program, List<String> arguments) {
        List<String> command = new ArrayList<>();
        if (program.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.add("-jar");
        }
        command.add(program);
        command.addAll(arguments);
        return command;
    }
}
