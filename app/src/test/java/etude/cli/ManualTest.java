package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import etude.TestGames;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Holds the README and the manual to the commands, and to each other. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Path README = ROOT.resolve("README.md");
    private static final Path MANUAL = Path.of("docs");

    private static final Pattern COMMAND = Pattern.compile("(?m)^ {4}etude (.*?)(?: +#.*)?$");
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern SYNOPSIS = Pattern.compile("\\b[A-Z]{3,}\\b|\\[");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(MANUAL)) {
            List<Path> manual =
                    files.filter(file -> file.toString().endsWith(".md")).toList();
            return Stream.concat(Stream.of(README), manual.stream());
        }
    }

    static List<String> quickCommands() throws IOException {
        List<String> commands = new ArrayList<>(find(COMMAND, README));
        assertThat(commands).as("the README's commands").isNotEmpty();
        commands.addAll(find(COMMAND, MANUAL.resolve("reference/commands.md")));
        return commands;
    }

    @ParameterizedTest
    @MethodSource("quickCommands")
    void theCommandsShownWork(String command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status =
                etude().execute(out, err, arguments(command).map(this::located).toArray(String[]::new));

        assertThat(err.toString(UTF_8)).isEmpty();
        assertThat(status).isZero();
        assertThat(out.size() + folder.toFile().list().length)
                .as("what it printed or wrote")
                .isPositive();
    }

    /** Some of the other pages' examples run for hours. */
    @ParameterizedTest
    @MethodSource("pages")
    void everyExampleIsUnderstood(Path page) throws IOException {
        for (String command : find(COMMAND, page)) {
            if (!SYNOPSIS.matcher(command.replaceAll("\".*\"", "")).find()) {
                CommandLine commands = Subcommands.under(etude()).setCaseInsensitiveEnumValuesAllowed(true);
                assertThatCode(() -> commands.parseArgs(arguments(command).toArray(String[]::new)))
                        .as(command)
                        .doesNotThrowAnyException();
                assertThat(commands.getParseResult().hasSubcommand())
                        .as(command)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (String link : find(LINK, page)) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).as(link).exists();
            if (parts.length > 1) {
                assertThat(find(HEADING, target))
                        .as(link)
                        .map(ManualTest::anchor)
                        .contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        List<String> manual = pages().skip(1)
                .map(page -> "app/" + page.toString().replace(File.separatorChar, '/'))
                .toList();

        assertThat(find(LINK, README)).containsAll(manual);
    }

    private static EtudeCommand etude() {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {});
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static Stream<String> arguments(String command) {
        return ARGUMENT.matcher(command).results().map(match -> match.group(match.group(1) == null ? 0 : 1));
    }

    /** A file in one of the project's folders is read from there, and a bare name is written to the scratch folder. */
    private String located(String argument) {
        if (!argument.matches("[\\w/.-]+\\.[a-z]+")) {
            return argument;
        }
        return (argument.contains("/") ? ROOT : folder).resolve(argument).toString();
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }
}
