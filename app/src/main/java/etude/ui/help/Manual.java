package etude.ui.help;

import com.formdev.flatlaf.util.SystemInfo;
import etude.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The manual's pages, which are bundled as they are written. */
final class Manual {
    private Manual() {}

    static String markdown(String page) throws IOException {
        try (InputStream in = Manual.class.getResourceAsStream("/etude/docs/" + page + ".md")) {
            if (in == null) {
                throw new IOException(Messages.get("help.pageMissing", page));
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Links lead to pages that the window does not show, so only their text is kept. */
    static String html(String page) throws IOException {
        String text = SystemInfo.isMacOS ? markdown(page).replace("Ctrl+", "Command+") : markdown(page);
        List<Extension> tables = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(tables)
                .escapeHtml(true)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(text))
                .replace("<th>Key</th>", "<th width=\"36%\">Key</th>")
                .replaceAll("</?(a|thead|tbody)\\b[^>]*>", "");
    }
}
