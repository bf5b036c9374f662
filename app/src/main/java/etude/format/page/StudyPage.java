package etude.format.page;

import static com.samskivert.mustache.Escapers.HTML;
import static java.nio.charset.StandardCharsets.UTF_8;

import etude.diagram.BoardTheme;
import etude.diagram.Scene;
import etude.diagram.SvgSheet;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Study;
import etude.task.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** A study as one HTML page, which has no scripts and refers to nothing outside itself. */
public final class StudyPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html>
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            """;

    private StudyPage() {}

    public static String html(Study study, Function<Position, Scene> scenes, Monitor monitor) {
        List<Chapter> chapters = study.chapters();
        SvgSheet sheet = new SvgSheet(BoardTheme.LIGHT);
        StringBuilder page = new StringBuilder(HEAD);
        page.append("<title>" + HTML.escape(study.title()) + "</title>\n<style>\n" + style()
                + "</style>\n</head>\n<body>\n");
        page.append("<h1>" + HTML.escape(study.title()) + "</h1>\n");
        if (chapters.size() > 1) {
            page.append("<nav><ol>\n");
            for (int i = 0; i < chapters.size(); i++) {
                page.append("<li><a href=\"#chapter" + (i + 1) + "\">"
                        + HTML.escape(chapters.get(i).name()) + "</a></li>\n");
            }
            page.append("</ol></nav>\n");
        }
        for (int i = 0; i < chapters.size(); i++) {
            Chapter chapter = chapters.get(i);
            page.append("<section id=\"chapter" + (i + 1) + "\">\n");
            if (chapters.size() > 1 || !chapter.name().equals(study.title())) {
                page.append("<h2>" + HTML.escape(chapter.name()) + "</h2>\n");
            }
            new ChapterText(page, sheet, scenes).write(chapter);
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
