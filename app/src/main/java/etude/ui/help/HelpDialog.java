package etude.ui.help;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.Dialogs;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.Insets;
import java.awt.Window;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;

/** One page of the manual, in a window that can stay open beside the study. */
final class HelpDialog extends JDialog {
    private static final String STYLE = """
            h1 { font-size: 1.7em; margin: 0 0 4px 0 }
            h2 { font-size: 1.25em; margin: 14px 0 4px 0 }
            p { margin: 6px 0 }
            li { margin: 2px 0 }
            ul { margin-left: 18px }
            table { width: 100%%; border-spacing: 0 }
            th { text-align: left; padding: 3px 10px 3px 0; color: %s; font-weight: normal }
            td { padding: 3px 10px 3px 0; border-top: 1px solid %s }
            code { font-size: 1em; color: %s }
            """;

    private HelpDialog(JFrame owner, String title, String html) {
        super(owner, title);
        setName("help");
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        JEditorPane page = new JEditorPane() {
            @Override
            public void updateUI() {
                super.updateUI();
                fill(this, html);
            }
        };
        page.setName("help.page");
        page.getAccessibleContext().setAccessibleName(title);
        page.setEditable(false);
        page.setMargin(new Insets(16, 24, 20, 24));
        // There is no caret to see, so the arrow keys are left to the scroll pane.
        Stream.of("UP", "DOWN").forEach(key -> page.getInputMap().put(KeyStroke.getKeyStroke(key), "none"));
        JScrollPane pane = Scrolling.bare(page);
        pane.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        add(pane);
        Dialogs.closeOnEscape(this);
        setSize(UIScale.scale(780), Math.min(UIScale.scale(720), owner.getHeight() - UIScale.scale(40)));
        setLocationRelativeTo(owner);
    }

    static void show(JFrame owner, String title, String html) {
        Arrays.stream(owner.getOwnedWindows())
                .filter(HelpDialog.class::isInstance)
                .forEach(Window::dispose);
        new HelpDialog(owner, title, html).setVisible(true);
    }

    private static void fill(JEditorPane page, String html) {
        HTMLEditorKit kit = new HTMLEditorKit();
        page.setEditorKit(kit);
        page.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        page.setBackground(UiStyles.color("card"));
        ((HTMLDocument) page.getDocument())
                .getStyleSheet()
                .addRule(STYLE.formatted(hex("muted"), hex("line"), hex("link")));
        page.setText(html);
        page.setCaretPosition(0);
    }

    private static String hex(String colour) {
        return String.format(Locale.ROOT, "#%06x", UiStyles.color(colour).getRGB() & 0xffffff);
    }
}
