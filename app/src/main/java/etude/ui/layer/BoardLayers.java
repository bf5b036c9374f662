package etude.ui.layer;

import etude.text.Messages;
import etude.ui.activity.VisibleStudy;
import etude.ui.command.Command;
import etude.ui.command.Listeners;
import etude.workspace.Settings;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * The one layer that the board shows. An explanation covers the forecast, and the forecast covers the solver's layer, so
 * that ending either brings back what was there before.
 */
public final class BoardLayers {
    private static final String SOLVER_LAYER = "board.solverLayer";

    public final Command lines;
    public final Command values;
    public final Command forecast;

    private final Settings settings;
    private final SolverSwitch solver;
    private final Listeners<Layer> listeners = new Listeners<>();
    private boolean forecasting;
    private boolean explaining;

    public BoardLayers(VisibleStudy visible, Settings settings, SolverSwitch solver) {
        this.settings = settings;
        this.solver = solver;
        lines = toggle(visible, Layer.LINES, Messages.get("layer.showLines")).key("shift A");
        values = toggle(visible, Layer.VALUES, Messages.get("layer.showValues")).key("shift V");
        forecast = toggle(visible, Layer.FORECAST, Messages.get("layer.showForecast"))
                .key("G");
        solver.onChange(on -> {
            if (on && solverLayer() == Layer.NONE) {
                settings.put(SOLVER_LAYER, Layer.LINES);
            }
            changed();
        });
    }

    private Command toggle(VisibleStudy visible, Layer layer, String title) {
        return visible.command("layer." + layer.name().toLowerCase(Locale.ROOT), title, study -> {
                    if (shown() == layer) {
                        hide(layer);
                    } else {
                        show(layer);
                    }
                })
                .selectedWhen(() -> shown() == layer);
    }

    public List<Command> commands() {
        return List.of(lines, values, forecast);
    }

    public Layer shown() {
        return explaining ? Layer.EXPLANATION : forecasting ? Layer.FORECAST : solverLayer();
    }

    /** What shows of the solver's work while nothing covers it. */
    public Layer solverLayer() {
        Layer stored = settings.getEnum(SOLVER_LAYER, Layer.LINES);
        return solver.isOn() && (stored == Layer.LINES || stored == Layer.VALUES) ? stored : Layer.NONE;
    }

    /** The solver's layers switch it on. */
    public void show(Layer layer) {
        explaining = layer == Layer.EXPLANATION;
        forecasting = layer == Layer.FORECAST || (explaining && forecasting);
        if (layer == Layer.LINES || layer == Layer.VALUES) {
            settings.put(SOLVER_LAYER, layer);
            solver.set(true);
        }
        changed();
    }

    public void hide(Layer layer) {
        explaining &= layer != Layer.EXPLANATION;
        forecasting &= layer != Layer.FORECAST;
        if (layer == solverLayer()) {
            settings.put(SOLVER_LAYER, Layer.NONE);
        }
        changed();
    }

    /** Hears which layer shows, whenever that may have changed. */
    public void onChange(Consumer<Layer> listener) {
        listeners.add(listener);
    }

    private void changed() {
        commands().forEach(Command::refresh);
        listeners.tell(shown());
    }
}
