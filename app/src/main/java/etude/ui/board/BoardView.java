package etude.ui.board;

import com.formdev.flatlaf.util.UIScale;
import etude.diagram.Layout;
import etude.diagram.Scene;
import etude.diagram.ScreenPainter;
import etude.game.Cell;
import etude.game.Move;
import etude.study.Shape;
import etude.text.Messages;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Scene} as large as fits, and reports what the user does. It changes nothing itself. */
public final class BoardView extends JPanel {
    /** The bound property of {@link #placementKind}. */
    public static final String PLACEMENT_KIND = "placementKind";

    private static final int PADDING = 8;

    private final List<Consumer<Move>> moveListeners = new ArrayList<>();
    private final List<Consumer<Shape>> shapeListeners = new ArrayList<>();
    private final List<IntConsumer> wheelListeners = new ArrayList<>();
    private final List<Consumer<Optional<Move>>> pointListeners = new ArrayList<>();
    private final Animator animator = new Animator(this::repaint);
    private final ScreenPainter painter = new ScreenPainter();
    private final BoardInput state;
    private final BoardKeys keys;
    private Scene scene;
    private Layout layout;
    private @Nullable Cell dropped;
    private Optional<Move> pointed = Optional.empty();

    public BoardView(Scene scene) {
        this.scene = scene;
        this.layout = new Layout(scene, true);
        this.state = new BoardInput(scene);
        this.keys = new BoardKeys(this, state);
        setName("board");
        getAccessibleContext().setAccessibleName(Messages.get("board.board"));
        setFocusable(true);
        setPreferredSize(UIScale.scale(new Dimension(560, 560)));
        setMinimumSize(UIScale.scale(new Dimension(200, 200)));
        BoardMouse mouse = new BoardMouse(this, state);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);

        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary() && state.keyboardCursor != null) {
                    state.hovered = null;
                    state.keyboardCursor = null;
                    refresh();
                }
            }
        });
    }

    public Scene scene() {
        return scene;
    }

    /** A selection or drag survives a scene with the same pieces and moves, such as one with new solver arrows. */
    public void setScene(Scene next) {
        Scene previous = scene;
        scene = next;
        layout = new Layout(next, true);
        boolean sameBoard = previous.setup().cells().equals(next.setup().cells());
        boolean samePieces =
                sameBoard && previous.setup().pieces().equals(next.setup().pieces());
        if (!samePieces || !previous.legalMoves().equals(next.legalMoves())) {
            state.cancel();
            state.gesture = new Gesture(next);
        }
        if (!sameBoard) {
            state.hovered = null;
            state.keyboardCursor = null;
        }
        if (!sameBoard || state.editor != null || !previous.orientation().equals(next.orientation())) {
            animator.stop();
        } else if (!samePieces) {
            animator.play(new Transition(previous.setup(), layout, dropped));
            dropped = null;
        }
        refresh(!samePieces);
    }

    /** Hears each of the scene's legal moves that the user makes. */
    public void onMove(Consumer<Move> listener) {
        moveListeners.add(listener);
    }

    /** Hears each arrow or circle that the user draws. Without a listener none can be drawn. */
    public void onShape(Consumer<Shape> listener) {
        shapeListeners.add(listener);
    }

    /**
     * Hears which move the pointer or the keyboard cursor is on, whenever that changes, and empty when it leaves.
     * A piece's sign stands for its best move. The listener may set a new scene.
     */
    public void onPoint(Consumer<Optional<Move>> listener) {
        pointListeners.add(listener);
    }

    /** The move whose label or target is pointed at. */
    public Optional<Move> pointed() {
        return pointed;
    }

    /** Hears the wheel's notches; positive is down, which is forward in a game. */
    public void onWheel(IntConsumer listener) {
        wheelListeners.add(listener);
    }

    /** Hands the input to an editor, or with null back to moves. */
    public void setEditor(@Nullable BoardEditor editor) {
        state.cancel();
        state.editor = editor;
    }

    /** Reports a pass as the user's move, if the scene allows one. */
    public void pass() {
        scene.legalMoves().stream().filter(Move::isPass).findFirst().ifPresent(this::report);
    }

    /** The kind of piece that a click places, as long as the mover has one left. */
    public char placementKind() {
        return state.kind;
    }

    public void setPlacementKind(char kind) {
        char before = state.kind;
        state.kind = kind;
        firePropertyChange(PLACEMENT_KIND, before, kind);
        refresh();
    }

    /** Takes the focus and shows the keyboard cursor, as Enter on the board does. */
    public void showKeyboardCursor() {
        requestFocusInWindow();
        keys.showCursor();
        refresh();
    }

    /** The middle of a cell, in this component's pixels. */
    public Point pointOf(Cell cell) {
        Point point = new Point();
        toPixels().transform(layout.centre(cell), point);
        return point;
    }

    /** The height of the board itself, which stands in the middle of this component. */
    public int drawnHeight() {
        return (int) Math.round(layout.bounds().getHeight() * toPixels().getScaleY());
    }

    public Optional<Cell> cellAt(Point point) {
        return layout.cellAt(toCells(point));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D scaled = (Graphics2D) graphics.create();
        scaled.transform(toPixels());
        painter.paint(scaled, layout, BoardIcons.theme(), animator.sprites(layout), state.pointerState(scene));
        scaled.dispose();
    }

    /** Shows a change in what the user is doing. */
    void refresh() {
        refresh(false);
    }

    /** @param moved whether the position has changed, which makes the same move another one */
    private void refresh(boolean moved) {
        repaint();
        Optional<Move> now = state.pointedMove(scene);
        if (!now.equals(pointed) || (moved && now.isPresent())) {
            pointed = now;
            pointListeners.forEach(listener -> listener.accept(pointed));
        }
    }

    Layout boardLayout() {
        return layout;
    }

    Point2D toCells(Point point) {
        AffineTransform toPixels = toPixels();
        return new Point2D.Double(
                (point.x - toPixels.getTranslateX()) / toPixels.getScaleX(),
                (point.y - toPixels.getTranslateY()) / toPixels.getScaleY());
    }

    void press(Cell cell) {
        BoardEditor editor = state.editor;
        Cell lifted = state.lifted;
        dropped = null;
        if (editor == null) {
            state.gesture.press(cell, state.kind).ifPresent(this::report);
        } else if (lifted != null) {
            state.cancel();
            editor.move(lifted, cell);
        } else if (editor.picksUp(cell)) {
            state.lifted = cell;
        } else {
            editor.paint(cell, true);
        }
    }

    /** @param cell null off the board */
    void release(@Nullable Cell cell) {
        BoardEditor editor = state.editor;
        Cell lifted = state.lifted;
        state.draggedTo = null;
        if (editor == null) {
            state.gesture.release(cell).ifPresent(move -> {
                dropped = cell;
                report(move);
            });
        } else if (lifted != null && !lifted.equals(cell)) {
            state.cancel();
            if (cell == null) {
                editor.erase(lifted, true);
            } else {
                editor.move(lifted, cell);
            }
        }
    }

    boolean takesShapes() {
        return !shapeListeners.isEmpty();
    }

    void report(Shape shape) {
        shapeListeners.forEach(listener -> listener.accept(shape));
    }

    /** Reports one of the scene's legal moves as the user's. */
    public void report(Move move) {
        moveListeners.forEach(listener -> listener.accept(move));
    }

    void reportWheel(int steps) {
        wheelListeners.forEach(listener -> listener.accept(steps));
    }

    private AffineTransform toPixels() {
        int padding = UIScale.scale(PADDING);
        AffineTransform toPixels = AffineTransform.getTranslateInstance(padding, padding);
        toPixels.concatenate(layout.fit(Math.max(1, getWidth() - 2 * padding), Math.max(1, getHeight() - 2 * padding)));
        return toPixels;
    }
}
