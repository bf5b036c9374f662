package etude.ui.shell;

import etude.game.Game;
import etude.ui.board.BoardView;
import etude.ui.board.Orientation;
import etude.ui.board.Scene;
import etude.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the study's board shows, and how features add to it. */
public final class StudyBoard {
    private final Settings settings;
    private final List<UnaryOperator<Scene>> overlays = new ArrayList<>();
    private @Nullable BoardView view;
    private @Nullable Scene scene;
    private @Nullable Scene preview;

    public StudyBoard(Settings settings) {
        this.settings = settings;
    }

    /** The position at the cursor with its last move, shapes and orientation, but no overlay. A study must be open. */
    public Scene scene() {
        return Objects.requireNonNull(scene, "no study is open");
    }

    /** Adds to every scene from now on. Call {@link #repaint} when the overlay has something new. */
    public void addOverlay(UnaryOperator<Scene> overlay) {
        overlays.add(overlay);
    }

    /** Shows another scene for the moment, turned as the study's is. Null ends that, and so does any change of the study. */
    public void preview(@Nullable Scene other) {
        preview = other;
        repaint();
    }

    public void repaint() {
        if (scene != null && view != null) {
            view.setScene(shown());
        }
    }

    /** How the user likes this game's board turned. */
    public Orientation orientation(Game game) {
        return new Orientation(settings.getInt(orientationKey(game), 0));
    }

    public void setOrientation(Game game, Orientation orientation) {
        settings.put(orientationKey(game), orientation.degrees());
    }

    private static String orientationKey(Game game) {
        return "board.orientation." + game.id();
    }

    /** For the board's own feature: sets the scene at the cursor. */
    public void setScene(Scene changed) {
        if (!changed.equals(scene)) {
            scene = changed;
            preview = null;
        }
        repaint();
    }

    /** For the board's own feature: names the view that draws the scenes. */
    public void showIn(BoardView board) {
        view = board;
    }

    /** In pixels, for what stands beside the board to match. */
    public int drawnHeight() {
        return view == null ? 0 : view.drawnHeight();
    }

    private Scene shown() {
        if (preview != null) {
            return preview.withOrientation(scene().orientation());
        }
        Scene shown = scene();
        for (UnaryOperator<Scene> overlay : overlays) {
            shown = overlay.apply(shown);
        }
        return shown;
    }
}
