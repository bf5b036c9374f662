package etude.format.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chromium, with a page in a frame, since a window cannot be made as narrow as a phone. */
final class Browser {
    private static final String FRAME = """
            <!DOCTYPE html>
            <script>
            onmessage = ({ data }) =>
              (document.head.appendChild(document.createElement("meta")).dataset.seen = encodeURIComponent(data));
            </script>
            <iframe src="page.html" width="WIDTH" height="HEIGHT"></iframe>
            """;

    private Browser() {}

    /** Runs a script in the page, and returns the messages that it posts to its parent. Skips the test if there is no Chromium. */
    static List<String> run(String page, String script, int width, int height, Path folder)
            throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "The web page is not tried in a browser: there is no chromium on PATH.");
        Files.writeString(
                folder.resolve("page.html"),
                page.replace("script-src ", "script-src 'nonce-reader' ")
                        .replace("</body>", "<script nonce=\"reader\">" + script + "</script></body>"));
        Path frame = Files.writeString(
                folder.resolve("frame.html"),
                FRAME.replace("WIDTH", Integer.toString(width)).replace("HEIGHT", Integer.toString(height)));
        List<String> command = new ArrayList<>(List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1400,1100",
                "--virtual-time-budget=120000",
                "--dump-dom",
                frame.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox"); // It will not start as root otherwise.
        }
        Path dump = folder.resolve("dump.html");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dump.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(browser.waitFor(3, TimeUnit.MINUTES))
                    .as("the browser ends")
                    .isTrue();
        } finally {
            browser.destroy();
        }
        return Pattern.compile("data-seen=\"(.*?)\"")
                .matcher(Files.readString(dump))
                .results()
                .map(match -> URLDecoder.decode(match.group(1), UTF_8))
                .toList();
    }
}
