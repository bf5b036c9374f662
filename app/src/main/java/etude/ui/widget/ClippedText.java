package etude.ui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;

/** Plain text that wraps in the room that it is given. If it has too little, its last whole line ends in an ellipsis. */
public final class ClippedText extends JPanel {
    private static final String MORE = " …";

    private String text = "";

    public ClippedText() {
        setOpaque(false);
    }

    public void setText(String changed) {
        text = changed;
        getAccessibleContext().setAccessibleName(changed);
        repaint();
    }

    List<String> lines() {
        FontMetrics metrics = getFontMetrics(getFont());
        int most = getHeight() / metrics.getHeight();
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (!rest.isEmpty() && lines.size() < most) {
            boolean fits = metrics.stringWidth(rest) <= getWidth();
            String ending = !fits && lines.size() == most - 1 ? MORE : "";
            int end = fits ? rest.length() : lastBreak(rest, metrics, getWidth() - metrics.stringWidth(ending));
            lines.add(rest.substring(0, end) + ending);
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }

    /** After the first word, even if that is too wide. */
    private static int lastBreak(String words, FontMetrics metrics, int width) {
        String spaced = words + " ";
        int end = spaced.indexOf(' ');
        for (int next = end;
                next >= 0 && metrics.stringWidth(spaced.substring(0, next)) <= width;
                next = spaced.indexOf(' ', next + 1)) {
            end = next;
        }
        return end;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        FontMetrics metrics = graphics.getFontMetrics();
        int baseline = metrics.getAscent();
        for (String line : lines()) {
            FlatUIUtils.drawString(this, graphics, line, 0, baseline);
            baseline += metrics.getHeight();
        }
    }
}
