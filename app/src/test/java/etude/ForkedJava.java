package etude;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class in a Java of its own, for what is fixed at start-up or must be killed. */
public final class ForkedJava {
    private ForkedJava() {}

    /** The program's arguments may be added to the builder's command. */
    public static ProcessBuilder of(Class<?> main, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(options));
        command.add(main.getName());
        return new ProcessBuilder(command);
    }
}
