package etude.ui.share;

import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.widget.PlainText;
import etude.ui.widget.Scrolling;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** Shows a {@link Preview}, whose boards shrink to the room that there is. */
final class PreviewPane extends JPanel {
    private static final int GAP = 8;

    private final JPanel boards = new JPanel();
    private final JTextArea text = UiStyles.styled(PlainText.paragraph(""), "monospaced");
    private final JScrollPane textPane = Scrolling.bare(text);
    private final JTextArea summary = UiStyles.styled(PlainText.paragraph(""), UiStyles.MUTED);

    PreviewPane() {
        super(new MigLayout("insets 12, fill, hidemode 3", "[grow, fill]", "[grow, fill][]"));
        UiStyles.styled(this, UiStyles.CARD);
        getAccessibleContext().setAccessibleName(Messages.get("share.preview"));
        boards.setName("export.boards");
        boards.setOpaque(false);
        text.setName("export.text");
        summary.setName("export.summary");
        add(boards, "cell 0 0, w 0:0:, h 0:0:");
        add(textPane, "cell 0 0, w 0:0:, h 0:0:");
        add(summary, "cell 0 1, w 0:0:");
    }

    void show(Preview preview) {
        int count = preview.pictures().size();
        int columns = count > 4 && getWidth() > getHeight() ? 3 : Math.min(2, Math.max(1, count));
        boards.removeAll();
        boards.setLayout(new GridLayout(0, columns, UIScale.scale(GAP), UIScale.scale(GAP)));
        preview.pictures().forEach(picture -> boards.add(captioned(picture)));
        boards.setVisible(count > 0);
        textPane.setVisible(count == 0);
        text.setText(preview.text());
        textPane.getVerticalScrollBar().setValue(0);
        summary.setText(preview.summary());
        revalidate();
        repaint();
    }

    private static JComponent captioned(Preview.Picture picture) {
        JLabel caption = UiStyles.styled(PlainText.label(picture.caption()), "small");
        caption.setHorizontalAlignment(SwingConstants.CENTER);
        JPanel both = new JPanel(new BorderLayout());
        both.setOpaque(false);
        both.add(new FittedImage(picture.image()));
        both.add(caption, BorderLayout.NORTH);
        return both;
    }

    private static final class FittedImage extends JComponent {
        private final BufferedImage image;

        FittedImage(BufferedImage image) {
            this.image = image;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            double scale = Math.min(getWidth() / (double) image.getWidth(), getHeight() / (double) image.getHeight());
            int width = (int) (scale * image.getWidth());
            Graphics2D smooth = (Graphics2D) graphics.create();
            smooth.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
            smooth.drawImage(image, (getWidth() - width) / 2, 0, width, (int) (scale * image.getHeight()), null);
            smooth.dispose();
        }
    }
}
