package etude;

import etude.task.Monitor;
import java.util.ArrayList;
import java.util.List;

/** Notes a job's progress, and cancels it after so many reports. */
public final class ScriptedMonitor implements Monitor {
    public final List<Double> reports = new ArrayList<>();
    private final int allowed;

    public ScriptedMonitor(int allowed) {
        this.allowed = allowed;
    }

    @Override
    public void progress(double fraction) {
        reports.add(fraction);
    }

    @Override
    public boolean isCancelled() {
        return reports.size() >= allowed;
    }

    @Override
    public void post(Runnable update) {
        update.run();
    }
}
