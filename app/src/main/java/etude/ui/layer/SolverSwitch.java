package etude.ui.layer;

import etude.ui.command.Listeners;
import etude.workspace.Settings;
import java.util.function.Consumer;

/** Whether the solver is on, which is remembered between runs. */
public final class SolverSwitch {
    private static final String ON = "solver.on";

    private final Settings settings;
    private final Listeners<Boolean> listeners = new Listeners<>();

    public SolverSwitch(Settings settings) {
        this.settings = settings;
    }

    public boolean isOn() {
        return settings.getBoolean(ON, false);
    }

    public void set(boolean on) {
        if (on != isOn()) {
            settings.put(ON, on);
            listeners.tell(on);
        }
    }

    public void onChange(Consumer<Boolean> listener) {
        listeners.add(listener);
    }
}
