package etude.ui.host;

import etude.diagram.Orientation;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.text.Messages;
import etude.ui.board.BoardView;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.ui.widget.Icons;
import etude.ui.widget.UiStyles;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The board of a study, a game or a puzzle, with the strip under it and its keys. Nothing that opens in it changes the board's size. */
public final class BoardHost extends JPanel {
    public final Command type = new Command(
                    "move.type", Messages.get("board.typeAMove"), () -> openEntry(Messages.get("board.movePrompt")))
            .key("M");
    public final Command keyboard;
    public final Command pass;
    public final Command flip = new Command(
                    "view.flip",
                    Messages.get("board.flipBoard"),
                    () -> turn(scene().orientation().flipped()))
            .key("F")
            .icon(Icons.FLIP);
    public final Command rotate = new Command(
                    "view.rotate",
                    Messages.get("board.rotateBoard"),
                    () -> turn(scene().orientation().rotated(scene().painter())))
            .key("shift F");

    private final SceneFactory looks;
    private final BoardView view;
    private final PositionInfo info;
    private final MoveEntry entry;
    private final JPanel gutter = new JPanel(new BorderLayout());
    private final List<UnaryOperator<Scene>> overlays = new ArrayList<>();
    private final List<BiFunction<Position, Scene, Scene>> topOverlays = new ArrayList<>();
    private final Listeners<Optional<Line>> holdListeners = new Listeners<>();
    private final Command release = new Command("board.release", Messages.get("board.backToGame"), () -> hold(null));
    private Runnable entryClosed = () -> {};
    private Position position;
    private Scene scene;
    private @Nullable Line held;
    private @Nullable Line previewed;
    private List<Cell> lit = List.of();

    /** Null unless the scene is of a draft. */
    private @Nullable String draftStatus;

    private Predicate<Line> mayBranch = line -> false;

    public BoardHost(SceneFactory looks, Position first) {
        super(new MigLayout("insets 0, fill, gap 0, hidemode 3", "[grow, fill][]", "[grow, fill][78!, fill]"));
        this.looks = looks;
        position = first;
        scene = looks.scene(first);
        view = new BoardView(scene);
        keyboard =
                new Command("move.keyboard", Messages.get("board.moveByArrowKeys"), view::showKeyboardCursor).key("K");
        pass = new Command("move.pass", Messages.get("board.pass"), view::pass)
                .key("P")
                .enabledWhen(() -> view.scene().legalMoves().stream().anyMatch(Move::isPass));
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (held != null && !mayBranch.test(held)) {
                    hold(null);
                }
            }
        });
        entry = new MoveEntry(() -> held == null ? position : held.end(), view, this::closeEntry);
        info = new PositionInfo(looks, view, pass, release, entry);
        add(view, "cell 0 0, wmin 0, hmin 0");
        add(gutter, "cell 1 0");
        add(info, "cell 0 1 2 1, wmin 0");
    }

    /** The layout of a mode: the board as large as fits, and a card beside it. */
    public JComponent beside(JPanel card) {
        JPanel both = new JPanel(
                new MigLayout("insets 0 10 0 10, fill, gap 10 0", "[grow, fill][350:36%:480, fill]", "[grow, fill]"));
        both.add(this, "wmin 0, hmin 0");
        both.add(UiStyles.styled(card, UiStyles.CARD), "hmin 0");
        return both;
    }

    public BoardView view() {
        return view;
    }

    public List<Command> commands() {
        return List.of(type, keyboard, pass, flip, rotate);
    }

    /** Puts a narrow strip to the right of the board. Its room is kept while it is invisible. */
    public void setGutter(JComponent strip) {
        gutter.setPreferredSize(strip.getPreferredSize());
        gutter.add(strip);
    }

    /** What was last shown, with no overlay. */
    public Scene scene() {
        return scene;
    }

    public void show(Position shown, Scene changed) {
        draftStatus = null;
        change(shown, changed);
    }

    /** Shows a position that is being set up, and may be impossible. The strip counts what is on the board. */
    public void showDraft(Scene draft, String status) {
        draftStatus = status;
        change(position, draft);
    }

    private void change(Position shown, Scene changed) {
        boolean moved = !changed.equals(scene) || !shown.equals(position);
        position = shown;
        scene = changed;
        if (moved) {
            previewed = null;
            lit = List.of();
            hold(null);
        } else {
            redraw();
        }
    }

    /** Adds to every scene from now on. Call {@link #redraw} when the overlay has something new. */
    public void addOverlay(UnaryOperator<Scene> overlay) {
        overlays.add(overlay);
    }

    /** Like an overlay, but is applied last, and also adds to the end of a line that is previewed or held. */
    public void addTopOverlay(BiFunction<Position, Scene, Scene> overlay) {
        topOverlays.add(overlay);
    }

    /** Shows the end of a line for the moment. Null ends that, and so does a new scene. */
    public void preview(@Nullable Line line) {
        previewed = line;
        redraw();
    }

    /** Stays at the end of a line, under any preview, until null is given, a new scene comes or the user goes back. */
    public void hold(@Nullable Line line) {
        held = line != null
                        && line.isEmpty()
                        && draftStatus == null
                        && line.start().equals(position)
                ? null
                : line;
        redraw();
        holdListeners.tell(held());
    }

    public Optional<Line> held() {
        return Optional.ofNullable(held);
    }

    public void onHold(Consumer<Optional<Line>> listener) {
        holdListeners.add(listener);
    }

    /** Lets the user play on from the end of a held line that passes the test. A click on any other ends the hold. */
    public void allowBranching(Predicate<Line> test) {
        mayBranch = test;
    }

    /** Lights these cells and dims the rest. None ends that, and so does a new scene. */
    public void light(List<Cell> cells) {
        lit = cells;
        redraw();
    }

    public void redraw() {
        Line sideLine = previewed == null ? held : previewed;
        Position at = sideLine == null ? position : sideLine.end();
        Scene shown = scene;
        if (sideLine == null) {
            for (UnaryOperator<Scene> overlay : overlays) {
                shown = overlay.apply(shown);
            }
        } else {
            shown = sideLine.equals(held) && mayBranch.test(sideLine)
                    ? looks.playableAfter(sideLine)
                    : looks.after(sideLine);
        }
        for (BiFunction<Position, Scene, Scene> overlay : topOverlays) {
            shown = overlay.apply(at, shown);
        }
        view.setScene(looks.turned(lit.isEmpty() ? shown : shown.withLit(lit)));
        pass.refresh();
        if (draftStatus != null && sideLine == null) {
            info.showDraft(scene.setup(), draftStatus);
        } else {
            info.show(at, sideLine, held != null);
        }
    }

    /** Turns this game's board, here and wherever it shows from now on. */
    public void turn(Orientation orientation) {
        looks.setOrientation(scene.setup().game(), orientation);
        scene = looks.turned(scene);
        redraw();
    }

    /** Opens the box for typed moves, in the place of the legend. */
    public void openEntry(String request) {
        openEntry(request, () -> {});
    }

    /** With a step that runs when the box closes or is opened for something else */
    public void openEntry(String request, Runnable closed) {
        entryClosed.run();
        entryClosed = closed;
        previewed = null;
        hold(null);
        entry.open(request);
    }

    public boolean isEntryOpen() {
        return entry.isVisible();
    }

    public void closeEntry() {
        entryClosed.run();
        entryClosed = () -> {};
        view.requestFocusInWindow();
        entry.close();
    }
}
