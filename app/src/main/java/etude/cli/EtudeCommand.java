package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import etude.format.io.FileErrors;
import etude.game.NotationException;
import etude.module.GameModules;
import etude.text.Version;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command: opens the window, or hands over to a subcommand and turns its exceptions into plain messages. */
@Command(
        name = "etude",
        description = "A study and puzzle editor for Ataxx and TZAAR. With no command, opens the window.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = EtudeCommand.VersionProvider.class,
        usageHelpWidth = 100)
public final class EtudeCommand implements Callable<Integer> {
    private final GameModules modules;
    private final InputStream input;
    private final Consumer<List<Path>> window;
    private boolean openedWindow;

    @Parameters(paramLabel = "FILE", description = "Studies or game records to open in the window.")
    private List<Path> files = new ArrayList<>();

    public EtudeCommand(GameModules modules, InputStream input, Consumer<List<Path>> window) {
        this.modules = modules;
        this.input = input;
        this.window = window;
    }

    /** Runs one command line on the standard streams, and returns its {@link ExitStatus}. */
    public int execute(String... args) {
        // System.out would hide a closed pipe or a full disk.
        return execute(new FileOutputStream(FileDescriptor.out), System.err, System.getProperties(), args);
    }

    /** The same on other streams, in UTF-8. */
    public int execute(OutputStream out, OutputStream err, String... args) {
        return execute(out, err, new Properties(), args);
    }

    /** @param system the system properties that tell whether the streams lead to a console */
    int execute(OutputStream out, OutputStream err, Properties system, String... args) {
        // Building the commands would take a quarter of the window's start-up.
        if (Arrays.stream(args).allMatch(EtudeCommand::isFileName) && hasDisplay()) {
            return openWindow(Arrays.stream(args).map(Path::of).toList());
        }
        CommandLine commands = Subcommands.under(this, args);
        boolean json = Arrays.stream(args).anyMatch(arg -> arg.startsWith("--json"));
        commands.setOut(writer(out, json ? UTF_8 : ConsoleWriter.charsetOf("stdout", system)))
                .setErr(writer(err, ConsoleWriter.charsetOf("stderr", system)))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(this::reportUsage)
                .setExecutionExceptionHandler((error, command, parsed) -> fail(command, describe(error)));
        try {
            int status = commands.execute(
                    Arrays.stream(args).map(this::shieldPosition).toArray(String[]::new));
            return commands.getOut().checkError() ? fail(commands, "the output could not be written") : status;
        } catch (OutOfMemoryError error) {
            return fail(commands, "out of memory; give Java more, as with -Xmx2g");
        } finally {
            commands.getErr().flush();
        }
    }

    /** Whether the program must live on after {@link #execute}. */
    public boolean openedWindow() {
        return openedWindow;
    }

    GameModules modules() {
        return modules;
    }

    /** Standard input, for the subcommands. */
    InputStream input() {
        return input;
    }

    @Override
    public Integer call() throws IOException {
        if (!files.isEmpty() && files.get(0).toString().matches("[a-z]+") && !Files.exists(files.get(0))) {
            throw new IOException(
                    files.get(0) + " is neither a command nor a file; \"etude --help\" lists the commands");
        }
        if (!hasDisplay()) {
            throw new IOException("there is no display for the window; \"etude --help\" lists the commands");
        }
        return openWindow(files);
    }

    private int openWindow(List<Path> opened) {
        window.accept(List.copyOf(opened));
        openedWindow = true;
        return ExitStatus.DONE;
    }

    private static boolean isFileName(String argument) {
        return !argument.startsWith("-") && argument.contains(".") && new File(argument).isFile();
    }

    private static boolean hasDisplay() {
        // Only X11 must be tried. On macOS that would start AWT before the window has set its properties.
        boolean x11 = !System.getProperty("os.name").matches("(Mac|Windows).*");
        try {
            return x11
                    ? !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance()
                    : !GraphicsEnvironment.isHeadless();
        } catch (AWTError | LinkageError unreachableDisplay) {
            // Asked a second time, AWT reports its failed start as a missing class.
            return false;
        }
    }

    /** An Ataxx position may begin with an obstacle, {@code -}. A leading space keeps it from being read as an option. */
    private String shieldPosition(String argument) {
        boolean looksLikeOption = argument.startsWith("-") && !argument.contains("=");
        return looksLikeOption && modules.games().ofPosition(argument).isPresent() ? " " + argument : argument;
    }

    private static PrintWriter writer(OutputStream stream, Charset charset) {
        return new PrintWriter(
                charset.equals(UTF_8) ? new OutputStreamWriter(stream, UTF_8) : new ConsoleWriter(stream, charset),
                true);
    }

    private int reportUsage(ParameterException error, String[] args) {
        CommandLine command = error.getCommandLine();
        fail(command, String.valueOf(error.getMessage()));
        UnmatchedArgumentException.printSuggestions(error, command.getErr());
        if (Arrays.stream(args)
                .anyMatch(arg -> !arg.strip().contains(" ")
                        && modules.games().ofPosition(arg).isPresent())) {
            command.getErr().println("A position holds spaces, so put it in quotation marks.");
        }
        command.getErr().println("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        return ExitStatus.BAD_INPUT;
    }

    private static String describe(Throwable error) {
        if (error instanceof UncheckedIOException unchecked) {
            return describe(Objects.requireNonNull(unchecked.getCause()));
        }
        if (error instanceof IOException failure) {
            return FileErrors.describe(failure);
        }
        return error instanceof NotationException ? String.valueOf(error.getMessage()) : "internal error: " + error;
    }

    private static int fail(CommandLine command, String message) {
        command.getErr().println("etude: " + Terminal.printable(message));
        return ExitStatus.BAD_INPUT;
    }

    static final class VersionProvider implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Version.TITLE};
        }
    }
}
