package etude.ui.forecast;

import etude.analysis.forecast.EndReader;
import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.ForecastChange;
import etude.analysis.forecast.Forecaster;
import etude.diagram.Scene;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Place;
import etude.task.Worker;
import etude.ui.activity.Notices;
import etude.ui.activity.VisibleStudy;
import etude.ui.host.BoardHost;
import etude.ui.layer.BoardLayers;
import etude.ui.layer.Layer;
import etude.workspace.OpenStudy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the forecast of the cursor's position on the board while that is the layer, with what the move pointed at would
 * change, or else what the last turn did. Forecasts are kept by their positions, so none can show for another.
 */
public final class ForecastController implements AutoCloseable {
    private static final int MOST_KEPT = 200;

    private final VisibleStudy visible;
    private final BoardHost board;
    private final BoardLayers layers;
    private final Function<Game, EndReader> readers;
    private final Notices notices;
    private final Worker worker = new Worker("Forecast", SwingUtilities::invokeLater);
    private final Map<Position, Forecast> known = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);
    private @Nullable Position inHand;

    public ForecastController(
            VisibleStudy visible,
            BoardHost board,
            BoardLayers layers,
            Function<Game, EndReader> readers,
            Notices notices) {
        this.visible = visible;
        this.board = board;
        this.layers = layers;
        this.readers = readers;
        this.notices = notices;
        board.addOverlay(this::decorate);
        board.view().onPoint(move -> follow());
        visible.onChange(study -> follow());
        layers.onChange(layer -> follow());
    }

    private boolean isWanted() {
        return layers.shown() == Layer.FORECAST && visible.isShown();
    }

    /** Starts on the first forecast that the board lacks. */
    private void follow() {
        Position due = isWanted() ? lacking().orElse(null) : null;
        if (!Objects.equals(due, inHand)) {
            inHand = due;
            worker.cancel();
            if (due != null) {
                EndReader reader = readers.apply(due.game());
                worker.start(
                        monitor -> new Forecaster(reader, monitor::isCancelled).forecast(due), this::keep, failure -> {
                            layers.hide(Layer.FORECAST);
                            notices.warn(failure.message());
                        });
            }
        }
        if (isWanted()) {
            board.redraw();
        }
    }

    private void keep(Forecast found) {
        known.put(found.position(), found);
        if (known.size() > MOST_KEPT) {
            known.remove(known.keySet().iterator().next());
        }
        follow();
    }

    private Optional<Position> lacking() {
        return Stream.concat(
                        Stream.of(visible.get().position()),
                        change().stream().flatMap(move -> Stream.of(move.start(), move.end())))
                .filter(position -> !known.containsKey(position))
                .findFirst();
    }

    /** The move that is pointed at, or else the last turn. */
    private Optional<Line> change() {
        OpenStudy study = visible.get();
        Position position = study.position();
        List<Move> last = study.lastTurn();
        if (position.isOver()) {
            return Optional.empty();
        }
        return board.view()
                .pointed()
                .filter(position.legalMoves()::contains)
                .map(Line.at(position)::then)
                .or(() -> Stream.iterate(study.place(), Place::previous)
                        .limit(last.size() + 1L)
                        .reduce((later, earlier) -> earlier)
                        .map(start -> new Line(start.ply().position(), last))
                        .filter(turn -> !turn.isEmpty()));
    }

    private Scene decorate(Scene scene) {
        if (!isWanted() || scene.overlay().preview() != null) {
            return scene;
        }
        Forecast here = known.get(visible.get().position());
        if (here == null || !here.position().setup().equals(scene.setup())) {
            return scene.withOverlay(ForecastOverlay.waiting());
        }
        ForecastOverlay shown = new ForecastOverlay(scene.painter(), here);
        change().ifPresent(move -> {
            Forecast before = known.get(move.start());
            Forecast after = known.get(move.end());
            if (before == null || after == null) {
                shown.awaiting(move.display());
            } else {
                shown.marking(new ForecastChange(before, after), move.display());
            }
        });
        return scene.withOverlay(shown.overlay());
    }

    @Override
    public void close() {
        worker.close();
    }
}
