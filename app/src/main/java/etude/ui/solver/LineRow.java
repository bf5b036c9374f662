package etude.ui.solver;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Line;
import etude.ui.widget.Styles;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** A line as a button. Pointing at a turn, or reaching it with Left and Right, previews the board after it. */
final class LineRow extends JButton {
    private static final int NONE = -1;
    private static final int MARGIN = 12;
    private static final int PADDING = 3;

    private final int textRows;
    private final Consumer<Optional<Line>> preview;
    private @Nullable ShownLine line;
    private int pointed = NONE;

    LineRow(int rank, int textRows, Consumer<ShownLine> chosen, Consumer<Optional<Line>> preview) {
        this.textRows = textRows;
        this.preview = preview;
        setName("solver.line." + rank);
        setBorderPainted(false);
        setContentAreaFilled(false);
        setRequestFocusEnabled(false);
        setEnabled(false);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        getAccessibleContext().setAccessibleName("Line " + rank);
        addActionListener(event -> {
            point(NONE);
            Optional.ofNullable(line).ifPresent(chosen);
        });
        followPointer();
        bindStep("LEFT", -1);
        bindStep("RIGHT", 1);
    }

    private void followPointer() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                point(isEnabled() ? turnAt(event.getPoint()) : NONE);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                point(NONE);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                point(NONE);
            }
        });
    }

    private void bindStep(String key, int step) {
        getInputMap().put(KeyStroke.getKeyStroke(key), key);
        getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                point(Math.max(NONE, pointed + step));
            }
        });
    }

    void setLine(@Nullable ShownLine changed) {
        line = changed;
        setEnabled(changed != null);
        getAccessibleContext().setAccessibleDescription(changed == null ? null : changed.text());
        point(pointed);
    }

    /** Keeps the text, greyed, until the new position's arrives: a blank in between would flicker. */
    void outdate() {
        point(NONE);
        setEnabled(false);
    }

    private void point(int turn) {
        int before = pointed;
        pointed = Math.min(turn, boxes().size() - 1);
        if (line != null && pointed != NONE) {
            preview.accept(Optional.of(line.turns().get(pointed)));
        } else if (before != NONE) {
            preview.accept(Optional.empty());
        }
        repaint();
    }

    /** The last turn that begins before the point, in reading order. */
    private int turnAt(Point point) {
        List<Rectangle> boxes = boxes();
        int turn = 0;
        for (int i = 0; i < boxes.size(); i++) {
            Rectangle box = boxes.get(i);
            if (point.y >= box.y && point.x >= box.x) {
                turn = i;
            }
        }
        return turn;
    }

    /** Where the turns that fit stand. */
    private List<Rectangle> boxes() {
        List<Rectangle> boxes = new ArrayList<>();
        if (line == null) {
            return boxes;
        }
        FontMetrics metrics = getFontMetrics(getFont());
        int margin = UIScale.scale(MARGIN);
        int padding = UIScale.scale(PADDING);
        int x = margin + getFontMetrics(bold()).stringWidth(line.score()) + 2 * padding;
        int row = 0;
        for (String word : line.words()) {
            int width = metrics.stringWidth(word) + 2 * padding;
            if (x + width > getWidth() - margin / 2 && !(boxes.isEmpty() && textRows == 1)) {
                x = margin - padding;
                if (++row == textRows) {
                    break;
                }
            }
            boxes.add(new Rectangle(x, padding + row * rowHeight(), width, rowHeight()));
            x += width;
        }
        return boxes;
    }

    private Font bold() {
        return getFont().deriveFont(Font.BOLD);
    }

    private int rowHeight() {
        return getFontMetrics(getFont()).getHeight() + UIScale.scale(2);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, textRows * rowHeight() + 2 * UIScale.scale(PADDING));
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(Styles.color("line"));
        g.fillRect(0, 0, getWidth(), 1);
        if (line != null) {
            paintLine(g, line);
        }
        g.dispose();
    }

    private void paintLine(Graphics2D g, ShownLine shown) {
        List<Rectangle> boxes = boxes();
        int padding = UIScale.scale(PADDING);
        int ascent = getFontMetrics(getFont()).getAscent() + UIScale.scale(1);
        g.setColor(Styles.color("hover"));
        if (pointed != NONE || isFocusOwner()) {
            g.fillRect(0, 0, getWidth(), getHeight());
        }
        if (pointed != NONE && pointed < boxes.size()) {
            g.fill(boxes.get(pointed));
        }
        g.setColor(isEnabled() ? getForeground() : Styles.color("muted"));
        g.setFont(bold());
        FlatUIUtils.drawString(this, g, shown.score(), UIScale.scale(MARGIN), padding + ascent);
        g.setFont(getFont());
        for (int i = 0; i < boxes.size(); i++) {
            boolean reply = i % 2 == 1;
            g.setColor(isEnabled() && !reply ? getForeground() : Styles.color("muted"));
            FlatUIUtils.drawString(this, g, shown.words().get(i), boxes.get(i).x + padding, boxes.get(i).y + ascent);
        }
    }
}
