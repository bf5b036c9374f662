package etude.ui.help;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.UiStyles;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JEditorPane;
import javax.swing.KeyStroke;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;

/** Shows a page's HTML in the theme's colours. */
final class PageView extends JEditorPane {
    private static final String STYLE = """
            h1 { font-size: 1.7em; margin: 0 0 4px 0 }
            h2 { font-size: 1.3em; margin: 18px 0 2px 0 }
            h3 { font-size: 1.1em; margin: 12px 0 2px 0 }
            p { margin: 6px 0 }
            li { margin: 2px 0 }
            ul, ol { margin: 4px 0 4px 18px }
            table { width: 100%%; border-spacing: 0; margin: 4px 0 }
            th { text-align: left; padding: 3px 10px 3px 0; color: %1$s; font-weight: normal }
            td { vertical-align: top; padding: 3px 10px 3px 0; border-top: 1px solid %2$s }
            a { color: %3$s }
            code { font-family: monospaced; font-size: 1em }
            div.code { font-family: monospaced; margin: 6px 0; padding: 6px 8px; background-color: %4$s }
            """;

    private static final Pattern PIXELS = Pattern.compile("(\\d+)px");

    private record Link(int start, int end, String target) {}

    private final Consumer<String> follow;
    private String html = "";

    /** {@code follow} is told the target of a link that is clicked, or chosen by Left, Right and Enter. */
    PageView(Consumer<String> follow) {
        this.follow = follow;
        setName("help.page");
        setEditable(false);
        setMargin(new Insets(16, 24, 20, 24));
        putClientProperty(HONOR_DISPLAY_PROPERTIES, true);
        setCaret(new HiddenCaret());
        addHyperlinkListener(event -> {
            if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
                follow.accept(event.getDescription());
            }
        });
        // These are left to the scroll pane.
        Stream.of("UP", "DOWN", "PAGE_UP", "PAGE_DOWN")
                .forEach(key -> getInputMap().put(KeyStroke.getKeyStroke(key), "none"));
        bind("LEFT", () -> selectLink(-1));
        bind("RIGHT", () -> selectLink(1));
        bind("ENTER", this::followSelectedLink);
    }

    private void bind(String key, Runnable step) {
        registerKeyboardAction(event -> step.run(), KeyStroke.getKeyStroke(key), WHEN_FOCUSED);
    }

    void show(ManualPage page) {
        html = page.html();
        getAccessibleContext().setAccessibleName(page.title());
        restyle();
    }

    /** Takes the colours anew, which a document cannot do by itself. */
    void restyle() {
        setEditorKit(new HTMLEditorKit());
        setBackground(UiStyles.color("card"));
        ((HTMLDocument) getDocument())
                .getStyleSheet()
                .addRule(scaled(STYLE).formatted(hex("muted"), hex("line"), hex("link"), hex("aside")));
        setText(html);
    }

    /** Where a heading begins, once the page is laid out; 0 if it has no such heading. */
    int topOf(String anchor) {
        Element heading = ((HTMLDocument) getDocument()).getElement(anchor);
        return heading == null ? 0 : placeOf(heading.getStartOffset()).y - getMargin().top;
    }

    private Rectangle placeOf(int offset) {
        try {
            return modelToView2D(offset).getBounds();
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Goes on from the selected link, or else from the top of the view. */
    private void selectLink(int direction) {
        int from = selectedLink()
                .map(Link::start)
                .orElseGet(() -> viewToModel2D(getVisibleRect().getLocation()));
        links().stream()
                .filter(link -> Integer.signum(link.start() - from) == direction)
                .min(Comparator.comparingInt(link -> Math.abs(link.start() - from)))
                .ifPresent(link -> {
                    select(link.start(), link.end());
                    scrollRectToVisible(placeOf(link.start()));
                });
    }

    private void followSelectedLink() {
        selectedLink().map(Link::target).ifPresent(follow);
    }

    private Optional<Link> selectedLink() {
        return links().stream()
                .filter(link -> link.start() == getSelectionStart() && link.end() == getSelectionEnd())
                .findFirst();
    }

    private List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (var tag = ((HTMLDocument) getDocument()).getIterator(HTML.Tag.A); tag.isValid(); tag.next()) {
            String target = String.valueOf(tag.getAttributes().getAttribute(HTML.Attribute.HREF));
            links.add(new Link(tag.getStartOffset(), tag.getEndOffset(), target));
        }
        return links;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        // By default a picture is scaled by dropping pixels, and a list's numbers are jagged.
        Graphics2D g = (Graphics2D) graphics;
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        super.paintComponent(g);
    }

    private static String scaled(String style) {
        return PIXELS.matcher(style).replaceAll(size -> UIScale.scale(Integer.parseInt(size.group(1))) + "px");
    }

    private static String hex(String colour) {
        return String.format(Locale.ROOT, "#%06x", UiStyles.color(colour).getRGB() & 0xffffff);
    }

    /** It selects text, but neither shows nor scrolls a new page away from its heading. */
    private static final class HiddenCaret extends DefaultCaret {
        @Override
        public void paint(Graphics graphics) {}

        @Override
        protected void adjustVisibility(Rectangle place) {}
    }
}
