package etude.ui.share;

import static etude.ui.widget.Plain.escaped;
import static java.nio.charset.StandardCharsets.UTF_8;

import etude.game.Game;
import etude.study.Chapter;
import etude.study.Study;
import etude.ui.board.BoardTheme;
import etude.ui.board.Orientation;
import etude.ui.board.SvgSheet;
import etude.ui.shell.Task;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/** A study as one HTML page, which has no scripts and refers to nothing outside itself. */
final class StudyPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html>
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            """;

    private StudyPage() {}

    static String html(Study study, Map<Game, Orientation> orientations, Task.Monitor monitor) {
        List<Chapter> chapters = study.chapters();
        SvgSheet sheet = new SvgSheet(BoardTheme.LIGHT);
        StringBuilder page = new StringBuilder(HEAD);
        page.append(
                "<title>" + escaped(study.title()) + "</title>\n<style>\n" + style() + "</style>\n</head>\n<body>\n");
        page.append("<h1>" + escaped(study.title()) + "</h1>\n");
        if (chapters.size() > 1) {
            page.append("<nav><ol>\n");
            for (int i = 0; i < chapters.size(); i++) {
                page.append("<li><a href=\"#chapter" + (i + 1) + "\">"
                        + escaped(chapters.get(i).name()) + "</a></li>\n");
            }
            page.append("</ol></nav>\n");
        }
        for (int i = 0; i < chapters.size(); i++) {
            Chapter chapter = chapters.get(i);
            page.append("<section id=\"chapter" + (i + 1) + "\">\n");
            if (chapters.size() > 1 || !chapter.name().equals(study.title())) {
                page.append("<h2>" + escaped(chapter.name()) + "</h2>\n");
            }
            new ChapterText(page, sheet, orientations.getOrDefault(chapter.game(), Orientation.STANDARD))
                    .write(chapter);
            page.append("</section>\n");
            monitor.progress((i + 1.0) / chapters.size());
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
        }
        return page + "<footer>Made with Etude</footer>\n" + sheet.definitions() + "</body>\n</html>\n";
    }

    private static String style() {
        try (InputStream in = Objects.requireNonNull(StudyPage.class.getResourceAsStream("page.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
