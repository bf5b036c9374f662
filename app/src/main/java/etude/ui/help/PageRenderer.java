package etude.ui.help;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/** Turns a page's Markdown into HTML within the limits of Swing's. */
final class PageRenderer {
    private static final int WIDEST_PICTURE = 640;

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{N}_ -]");

    private final Address page;
    private final List<ManualPage.Heading> headings = new ArrayList<>();

    private PageRenderer(String file) {
        page = Address.of(file);
    }

    static ManualPage render(String file, String markdown) throws IOException {
        // Only the window's keys are written as code. A terminal's Ctrl+C is the same on every system.
        String text = SystemInfo.isMacOS ? markdown.replace("`Ctrl+", "`Command+") : markdown;
        PageRenderer renderer = new PageRenderer(file);
        try {
            String html = HtmlRenderer.builder()
                    .extensions(TABLES)
                    .escapeHtml(true)
                    .attributeProviderFactory(context -> (node, tag, attributes) -> renderer.amend(node, attributes))
                    .nodeRendererFactory(context -> new WrappingCode(context.getWriter()))
                    .build()
                    .render(Parser.builder().extensions(TABLES).build().parse(text));
            return new ManualPage(file, withSwingTables(html), List.copyOf(renderer.headings));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Swing knows no row groups. The tables of keys get one width, so that they line up. */
    private static String withSwingTables(String html) {
        return html.replaceAll("</?(thead|tbody)>", "").replace("<th>Key</th>", "<th width=\"36%\">Key</th>");
    }

    private void amend(Node node, Map<String, String> attributes) {
        if (node instanceof Heading heading) {
            String text = TextContentRenderer.builder().build().render(heading).strip();
            String anchor = anchor(text);
            headings.add(new ManualPage.Heading(heading.getLevel(), text, anchor));
            attributes.put("id", anchor);
        } else if (node instanceof Image image) {
            attributes.putAll(picture(image));
        }
    }

    /** As GitHub makes it, so that the same links work there. */
    private static String anchor(String heading) {
        return NOT_IN_ANCHOR
                .matcher(heading.toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace(' ', '-');
    }

    /** With its size given, the text does not move when the picture has loaded. */
    private Map<String, String> picture(Image image) {
        try {
            URL url = Manual.resource(page.resolve(image.getDestination()).file());
            Dimension size = sizeOf(url);
            int width = UIScale.scale(Math.min(WIDEST_PICTURE, size.width));
            int height = size.height * width / size.width;
            return Map.of("src", url.toString(), "width", String.valueOf(width), "height", String.valueOf(height));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Dimension sizeOf(URL picture) throws IOException {
        try (InputStream in = picture.openStream();
                ImageInputStream bytes = new MemoryCacheImageInputStream(in)) {
            ImageReader reader = ImageIO.getImageReaders(bytes).next();
            reader.setInput(bytes);
            return new Dimension(reader.getWidth(0), reader.getHeight(0));
        }
    }

    /** Swing never wraps a {@code pre}, and would make the whole page as wide as its longest command. */
    private record WrappingCode(HtmlWriter html) implements NodeRenderer {
        private static final String NO_BREAK_SPACE = "\u00a0";

        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(FencedCodeBlock.class, IndentedCodeBlock.class);
        }

        @Override
        public void render(Node node) {
            String code = node instanceof FencedCodeBlock fenced
                    ? fenced.getLiteral()
                    : ((IndentedCodeBlock) node).getLiteral();
            html.tag("div", Map.of("class", "code"));
            code.stripTrailing().lines().forEach(line -> {
                html.tag("div");
                html.text(line.isEmpty() ? NO_BREAK_SPACE : line.replace("  ", NO_BREAK_SPACE.repeat(2)));
                html.tag("/div");
            });
            html.tag("/div");
        }
    }
}
