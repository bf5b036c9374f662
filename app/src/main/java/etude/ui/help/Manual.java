package etude.ui.help;

import etude.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The manual's pages, which are bundled as they are written, in the order of its contents. */
record Manual(List<ManualPage> forPlayers, List<ManualPage> reference) {
    private static final List<String> FOR_PLAYERS = List.of(
            "first-steps.md",
            "rules.md",
            "studying.md",
            "analysing.md",
            "practice.md",
            "library.md",
            "openings.md",
            "composing.md",
            "puzzles.md",
            "sharing.md",
            "keys.md",
            "installing.md",
            "changelog.md");

    private static final List<String> REFERENCE = List.of(
            "reference/commands.md",
            "reference/engine.md",
            "reference/formats.md",
            "reference/study-format.md",
            "study.schema.json",
            "reference/storage.md",
            "reference/solver.md",
            "reference/explanations.md",
            "reference/mining.md",
            "reference/figures.md",
            "reference/training.md",
            "reference/architecture.md",
            "reference/contributing.md");

    /** Reads every page, so that following a link need not wait. */
    static Manual read() throws IOException {
        return new Manual(read(FOR_PLAYERS), read(REFERENCE));
    }

    private static List<ManualPage> read(List<String> files) throws IOException {
        List<ManualPage> pages = new ArrayList<>();
        for (String file : files) {
            pages.add(PageRenderer.render(file, markdown(file)));
        }
        return List.copyOf(pages);
    }

    static String markdown(String file) throws IOException {
        try (InputStream in = resource(file).openStream()) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return file.endsWith(".json") ? "# " + file + "\n```\n" + text + "\n```" : text;
        }
    }

    static URL resource(String file) throws IOException {
        URL url = Manual.class.getResource("/etude/docs/" + file);
        if (url == null) {
            throw new IOException(Messages.get("help.fileMissing", file));
        }
        return url;
    }

    Stream<ManualPage> pages() {
        return Stream.concat(forPlayers.stream(), reference.stream());
    }

    Optional<ManualPage> pageAt(Address address) {
        return pages().filter(page -> page.file().equals(address.file())).findFirst();
    }
}
