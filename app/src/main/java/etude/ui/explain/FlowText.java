package etude.ui.explain;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.command.Command;
import etude.ui.widget.Click;
import etude.ui.widget.Focus;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * Text that wraps, in which some runs stand for something: cells, or a place in a line. The pointer reaches those runs,
 * and so do Left and Right while it has the focus.
 */
public final class FlowText<T> extends JPanel {
    private static final int NONE = -1;
    private static final int PADDING = 2;

    public enum Look {
        PLAIN,
        STRONG,
        MUTED,
        /** Underlined with dots. Unlike the others, it may be split between rows although it has a target. */
        NAMING,
        /** In the colour of a link. It may be split too. */
        LINK
    }

    public record Run<T>(String text, Look look, @Nullable T target) {}

    private record Word(int run, String text, Rectangle box) {}

    private List<Run<T>> runs = List.of();
    private int rows;
    private boolean keepsMark;
    private int hovered = NONE;
    private int marked = NONE;
    private Consumer<Optional<T>> hoverListener = target -> {};
    private Consumer<Optional<T>> markListener = target -> {};

    public FlowText(String name) {
        setName(name);
        setOpaque(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                hover(runAt(event.getPoint()));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hover(NONE);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                scrollRectToVisible(new Rectangle(getSize()));
                repaint();
                if (marked == NONE && Focus.cameByTab(event)) {
                    step(1);
                }
            }

            @Override
            public void focusLost(FocusEvent event) {
                if (!keepsMark) {
                    letGo();
                }
                repaint();
            }
        });
        new Command("text.previous", Messages.get("common.previous"), () -> step(-1))
                .key("LEFT")
                .bindTo(this);
        new Command("text.next", Messages.get("common.next"), () -> step(1))
                .key("RIGHT")
                .bindTo(this);
    }

    /** Hears which run's target the pointer is on. */
    public void onHover(Consumer<Optional<T>> listener) {
        hoverListener = listener;
    }

    /** Hears which run's target the keys have reached. */
    public void onMark(Consumer<Optional<T>> listener) {
        markListener = listener;
    }

    /** Hears of a click, with the target under the pointer. */
    public void onClick(Consumer<Optional<T>> listener) {
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (isEnabled() && Click.of(event) == Click.PRIMARY) {
                    listener.accept(target(runAt(event.getPoint())));
                }
            }
        });
    }

    /** Makes it just so many rows high, and leaves out what does not fit. */
    public void setRows(int count) {
        rows = count;
    }

    /** The hovered and the marked run keep their indices, and their listeners hear of the new targets. */
    public void setRuns(List<Run<T>> changed) {
        if (changed.equals(runs)) {
            return;
        }
        runs = List.copyOf(changed);
        setFocusable(runs.stream().anyMatch(run -> run.target() != null));
        getAccessibleContext().setAccessibleName(text());
        if (hovered != NONE) {
            hoverListener.accept(target(hovered));
        }
        if (marked != NONE) {
            markListener.accept(target(marked));
        }
        if (rows == 0) {
            revalidate();
        }
        repaint();
    }

    public String text() {
        return runs.stream().map(Run::text).collect(Collectors.joining());
    }

    /** Marks the run of a target, or with null none, and tells no listener. */
    public void mark(@Nullable T target) {
        marked = IntStream.range(0, runs.size())
                .filter(run -> target != null && target.equals(runs.get(run).target()))
                .findFirst()
                .orElse(NONE);
        repaint();
    }

    /** Marks the next run that has a target, or the previous. Before the first, none is marked. */
    public void step(int direction) {
        List<Integer> reachable = words().stream()
                .map(Word::run)
                .filter(run -> target(run).isPresent())
                .distinct()
                .toList();
        int next = Math.min(reachable.indexOf(marked) + direction, reachable.size() - 1);
        hover(NONE);
        marked = next < 0 ? NONE : reachable.get(next);
        markListener.accept(target(marked));
        repaint();
    }

    /** Ends the pointing and the marking, and tells their listeners. */
    public void letGo() {
        hover(NONE);
        if (marked != NONE) {
            marked = NONE;
            markListener.accept(Optional.empty());
            repaint();
        }
    }

    /** Makes the mark outlast the focus. */
    void keepMark() {
        keepsMark = true;
    }

    /** Where a run begins. */
    public Point pointOf(int run) {
        Rectangle box =
                words().stream().filter(word -> word.run == run).findFirst().orElseThrow().box;
        return new Point((int) box.getCenterX(), (int) box.getCenterY());
    }

    private void hover(int run) {
        if (run != hovered) {
            hovered = run;
            hoverListener.accept(target(run));
            repaint();
        }
    }

    private Optional<T> target(int run) {
        return run == NONE || run >= runs.size()
                ? Optional.empty()
                : Optional.ofNullable(runs.get(run).target());
    }

    /** A lone space between two targets counts to the first, so that the board does not blink on the way along a line. */
    private int runAt(Point point) {
        int run = words().stream()
                .filter(word -> isEnabled() && word.box.contains(point))
                .mapToInt(Word::run)
                .findFirst()
                .orElse(NONE);
        int meant = run > 0 && runs.get(run).text().isBlank() ? run - 1 : run;
        return target(meant).isPresent() ? meant : NONE;
    }

    private List<Word> words() {
        List<Word> words = new ArrayList<>();
        int left = UIScale.scale(PADDING);
        int x = left;
        int row = 0;
        for (List<Word> group : unbreakables()) {
            int width = group.stream().mapToInt(word -> word.box.width).sum();
            if (x > left && x + width > getWidth() - left && !group.get(0).text.isBlank()) {
                x = left;
                if (++row == rows) {
                    break;
                }
            }
            for (Word word : group) {
                word.box.setLocation(x, row * rowHeight());
                x += word.box.width;
                words.add(word);
            }
        }
        return words;
    }

    /** The spaces, and the stretches between them, which may reach over several runs. */
    private List<List<Word>> unbreakables() {
        List<List<Word>> groups = new ArrayList<>();
        boolean afterSpace = true;
        for (int index = 0; index < runs.size(); index++) {
            Run<T> run = runs.get(index);
            boolean whole = run.target() != null && run.look() != Look.NAMING && run.look() != Look.LINK;
            for (String text : whole ? new String[] {run.text()} : run.text().split("(?<= )|(?= )", 0)) {
                if (afterSpace || text.isBlank()) {
                    groups.add(new ArrayList<>());
                }
                afterSpace = text.isBlank();
                int width = getFontMetrics(fontOf(run)).stringWidth(text);
                groups.get(groups.size() - 1).add(new Word(index, text, new Rectangle(width, rowHeight())));
            }
        }
        return groups;
    }

    private Font fontOf(Run<T> run) {
        return run.look() == Look.STRONG ? getFont().deriveFont(Font.BOLD) : getFont();
    }

    private int rowHeight() {
        return getFontMetrics(getFont()).getHeight() + UIScale.scale(PADDING);
    }

    @Override
    public Dimension getPreferredSize() {
        int used = words().stream()
                .mapToInt(word -> word.box.y + word.box.height)
                .max()
                .orElse(0);
        return new Dimension(0, rows == 0 ? used : rows * rowHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        int padding = UIScale.scale(PADDING);
        List<Word> words = words();
        if (isFocusOwner()) {
            g.setColor(UiStyles.color("aside"));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
        Area lit = new Area();
        words.stream()
                .filter(word -> word.run == hovered || word.run == marked)
                .map(Word::box)
                .forEach(box ->
                        lit.add(new Area(new Rectangle(box.x - padding, box.y, box.width + 2 * padding, box.height))));
        g.setColor(UiStyles.color("hover"));
        g.fill(lit);
        words.forEach(word -> paintWord(g, word));
        g.dispose();
    }

    private void paintWord(Graphics2D g, Word word) {
        Run<T> run = runs.get(word.run);
        int baseline = word.box.y + UIScale.scale(1) + getFontMetrics(getFont()).getAscent();
        g.setFont(fontOf(run));
        g.setColor(
                !isEnabled() || run.look() == Look.MUTED
                        ? UiStyles.color("muted")
                        : run.look() == Look.LINK ? UiStyles.color("link") : getForeground());
        FlatUIUtils.drawString(this, g, word.text, word.box.x, baseline);
        int dot = UIScale.scale(1);
        g.setColor(UiStyles.color("link"));
        if (word.run == marked) {
            g.fillRect(word.box.x, baseline + 2 * dot, word.box.width, 2 * dot);
        } else if (run.look() == Look.NAMING) {
            for (int x = word.box.x; x < word.box.getMaxX(); x += 2 * dot) {
                g.fillRect(x, baseline + 2 * dot, dot, dot);
            }
        }
    }
}
