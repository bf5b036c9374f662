package etude.cli;

import com.google.gson.JsonObject;
import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.game.NotationException;
import etude.module.GameModule;
import etude.module.GameModules;
import etude.study.Study;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command's streams, and what every command does with them. Use it as a {@code @Mixin}. */
@Command
final class Terminal {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    /** Text from a file, made fit for one line of a terminal, which would obey its control characters. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    PrintWriter out() {
        return command().getOut();
    }

    InputStream in() {
        return root().input();
    }

    GameModules modules() {
        return root().modules();
    }

    GameModule module(String id) {
        return modules()
                .get(modules()
                        .games()
                        .byId(id)
                        .orElseThrow(
                                () -> new NotationException(NotationException.quote(id) + " is not one of the games "
                                        + modules().each(module -> module.game().id()))));
    }

    private EtudeCommand root() {
        return (EtudeCommand) command().getCommandSpec().root().userObject();
    }

    void println(String line) {
        out().println(printable(line));
    }

    void println(JsonObject object) {
        out().println(object);
    }

    /** Says something on standard error, and goes on. */
    void warn(String message) {
        command().getErr().println("etude: " + printable(message));
    }

    /** Refuses the command line unless the condition holds. */
    void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(command(), message);
        }
    }

    /**
     * The check that every command makes of a file that it will write, before any long work. It refuses one that cannot
     * be saved, and one that another of the command's arguments names too, by whatever path: that is a file to read.
     *
     * @param file the value of one of the command's arguments
     * @param alsoRead files that the command reads though no {@link Path} argument names them
     */
    void requireWritable(Path file, Path... alsoRead) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        require(!Files.isDirectory(file), file + " is a folder, not a file");
        require(
                folder != null && Files.isDirectory(folder),
                "there is no folder " + folder + " for " + file.getFileName());
        require(
                Files.isWritable(Files.exists(file) ? file : Objects.requireNonNull(folder)),
                file + " may not be written");
        if (Files.exists(file)) {
            List<Path> others = new ArrayList<>(pathArguments());
            others.remove(file);
            others.addAll(List.of(alsoRead));
            for (Path other : others) {
                require(
                        !Files.exists(other) || !Files.isSameFile(other, file),
                        "the output would replace " + other + ", which this command reads; give it another name");
            }
        }
    }

    private List<Path> pathArguments() {
        return command().getCommandSpec().args().stream()
                .map(argument -> argument.<@Nullable Object>getValue())
                .flatMap(value -> value instanceof Collection<?> many ? many.stream() : Stream.ofNullable(value))
                .filter(Path.class::isInstance)
                .map(Path.class::cast)
                .toList();
    }

    /** The format, of those that hold whole games, which a file's ending asks for. */
    StudyFormat formatOfGames(Path file, Game game) {
        StudyFormat records = modules().formats().recordFormat(game);
        require(
                records.fits(file) || StudyFormat.JSON.fits(file),
                file + " must end in " + records.ending() + " or " + StudyFormat.JSON.ending() + " to hold games of "
                        + game.name());
        return records.fits(file) ? records : StudyFormat.JSON;
    }

    /** Reads any file that the window opens, and reports what could not be read of it. */
    Study read(Path file) throws IOException {
        ReadResult reading = modules().formats().reader().read(file);
        reading.warnings().forEach(warning -> warn(file + ": " + warning));
        return reading.study();
    }

    private CommandLine command() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
