package etude.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.FinishedReview;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.EvaluationGlyph;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Ply;
import etude.study.Transpositions;
import etude.text.Messages;
import etude.ui.widget.Focus;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import etude.workspace.OpenStudy;
import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Shows a chapter's moves. It lays them out when the tree or the width changes, and paints only the rows wholly in view. */
public final class TreeView extends JPanel implements Scrollable {
    private static final int HINT_MARGIN = 8;

    private final JTextArea hint = UiStyles.styled(PlainText.paragraph(Messages.get("tree.empty")), UiStyles.MUTED);

    private Chapter chapter;
    private Ply start;
    private Ply current;
    private Transpositions transpositions;
    private Set<MovePath> forcedOpen = Set.of();
    private @Nullable TreeMetrics metrics;
    private TreeLayout layout = new TreeLayout(List.of());
    private @Nullable TreeToken hovered;
    private boolean tabbedTo;

    TreeView(Position blank) {
        chapter = Chapter.of("", blank);
        start = Ply.start(blank);
        current = start;
        transpositions = new Transpositions(chapter.root(), start);
        hint.setName("tree.hint");
        add(hint);
        setName("tree");
        setOpaque(false);
        setFocusable(true);
        enableEvents(AWTEvent.FOCUS_EVENT_MASK);
        getAccessibleContext().setAccessibleName(Messages.get("tree.moves"));
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    @SuppressWarnings("ReferenceEquality") // An edit always makes a new chapter, and a step never does.
    void show(OpenStudy study) {
        Chapter shown = study.chapter();
        boolean restarted = study.root().ply() != start;
        boolean edited = restarted || shown != chapter;
        start = study.root().ply();
        if (restarted || !shown.root().hasSameMoves(chapter.root())) {
            transpositions = new Transpositions(shown.root(), start);
        }
        chapter = shown;
        Ply place = study.place().ply();
        if (!edited && place == current) {
            return;
        }
        Ply left = current;
        current = place;
        Set<MovePath> needed = new HashSet<>(study.place().foldsAround());
        study.place()
                .variationStart()
                .filter(first -> FinishedReview.isUntouched(first.node()))
                .ifPresent(first -> needed.add(first.previous().path()));
        if (edited || !needed.equals(forcedOpen)) {
            forcedOpen = needed;
            layOutRows();
            repaint();
        }
        getAccessibleContext().setAccessibleDescription(current.label());
        scrollToCurrent();
        Stream.of(left, current)
                .flatMap(ply -> layout.rowsHighlightedBy(ply).stream())
                .forEach(row -> repaint(0, row.y(), getWidth(), row.height()));
    }

    /** Another place in the chapter with the current position. */
    Optional<MovePath> transposition() {
        return transpositions.nextSamePosition(current).map(Ply::path);
    }

    /** Where a move is drawn; empty for the start and for a move that is folded away. */
    public Optional<Rectangle> boundsOf(MovePath path) {
        return layout.boundsOf(start.then(path.moves()));
    }

    Optional<TreeToken> tokenAt(Point point) {
        return layout.tokenAt(point, getVisibleRect());
    }

    void hover(@Nullable TreeToken token) {
        if (!Objects.equals(token, hovered)) {
            hovered = token;
            repaint();
        }
    }

    private void layOutRows() {
        metrics = TreeMetrics.of(this);
        layout = new TreeLayout(
                TreeReadingOrder.write(chapter, start, forcedOpen, new TreeRowBuilder(metrics, transpositions)));
        hint.setVisible(layout.height() == 0);
        revalidate();
    }

    /** Keeps a few rows of context round the current move. */
    void scrollToCurrent() {
        if (getParent() instanceof JViewport viewport) {
            Rectangle move = layout.boundsOf(current).orElseGet(Rectangle::new);
            int extent = viewport.getHeight();
            int margin = Math.max(0, Math.min(3 * move.height, (extent - move.height) / 2));
            int top = Math.max(viewport.getViewPosition().y, move.y + move.height + margin - extent);
            top = Math.min(layout.edgeFrom(top), layout.edgeUpTo(move.y - margin));
            top = Math.min(top, getPreferredSize().height - extent);
            setSize(getWidth(), Math.max(extent, getPreferredSize().height));
            viewport.setViewPosition(new Point(0, Math.max(0, top)));
        }
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(HINT_MARGIN);
        hint.setBounds(margin, margin, getWidth() - 2 * margin, getHeight() - margin);
        if (!TreeMetrics.of(this).equals(metrics)) {
            layOutRows();
            SwingUtilities.invokeLater(this::scrollToCurrent);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (metrics == null) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        Rectangle visible = getVisibleRect();
        layout.within(visible).stream()
                .filter(row -> g.hitClip(0, row.y(), getWidth(), row.height()))
                .forEach(new RowPainter(this, g, metrics, current, hovered)::paint);
        if (tabbedTo) {
            g.setColor(UiStyles.color("accent"));
            g.drawRect(visible.x, visible.y, visible.width - 1, visible.height - 1);
        }
        g.dispose();
    }

    /** The tree has the focus most of the time, so it shows that only to someone who is moving it with Tab. */
    @Override
    protected void processFocusEvent(FocusEvent event) {
        tabbedTo = event.getID() == FocusEvent.FOCUS_GAINED && Focus.cameByTab(event);
        repaint();
        super.processFocusEvent(event);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return tokenAt(event.getPoint())
                .map(token -> token.kind() == TreeToken.Kind.BETTER_LINE
                        ? Messages.get("tree.tooltip.betterLine")
                        : describe(Objects.requireNonNull(token.ply())))
                .filter(text -> !text.isEmpty())
                .orElse(null);
    }

    /** The meaning of a move's signs, for its tooltip. */
    private String describe(Ply ply) {
        Notes notes = chapter.root().find(ply.path()).orElseThrow().notes();
        List<String> facts = new ArrayList<>();
        EvaluationGlyph.of(notes).forEach(glyph -> facts.add(glyph.title(chapter.game())));
        facts.add(notes.times().display());
        transpositions.nextSamePosition(ply).ifPresent(other -> facts.add(sameAs(ply, other)));
        return facts.stream().filter(fact -> !fact.isEmpty()).collect(Collectors.joining(" · "));
    }

    private static String sameAs(Ply ply, Ply other) {
        return ply.position().diagramText().equals(other.position().diagramText())
                ? Messages.get("tree.tooltip.transposition", other.label())
                : Messages.get("tree.tooltip.image", other.label());
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, layout.height());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return TreeMetrics.of(this).rowHeight(true);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() > layout.height();
    }
}
