package etude.ui.files;

import etude.format.Formats;
import etude.format.io.FileErrors;
import etude.task.Worker;
import etude.text.Messages;
import etude.ui.activity.Notices;
import etude.ui.widget.Dialogs;
import etude.workspace.Profile;
import etude.workspace.Recovery;
import etude.workspace.Recovery.UnsavedStudy;
import etude.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Keeps the settings and a copy of all unsaved work on disk, and at the start brings back what a crash left. */
public final class Autosave implements AutoCloseable {
    private static final int EVERY_MILLIS = 2000;
    private static final int CLOSING_SECONDS = 30;

    private interface DiskStep {
        void run() throws IOException;
    }

    private final Profile profile;
    private final Recovery recovery;
    private final Workspace workspace;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Worker disk = new Worker("Autosave", SwingUtilities::invokeLater);
    private final Timer timer = new Timer(EVERY_MILLIS, event -> storeUnlessBusy());
    private final Set<String> reported = new HashSet<>();
    private volatile boolean busy;

    public Autosave(Profile profile, Workspace workspace, Notices notices, Dialogs dialogs, Formats formats) {
        this.workspace = workspace;
        this.notices = notices;
        this.dialogs = dialogs;
        this.profile = profile;
        recovery = new Recovery(profile.folder(), formats);
    }

    public void start() {
        timer.start();
        profile.notices().forEach(notices::warn);
        List<String> problems = new ArrayList<>();
        disk.start(
                monitor -> recovery.adopt(problems::add),
                copies -> restore(copies, problems),
                failure -> notices.warn(Messages.get("files.recoveryFailed", failure.message())));
    }

    private void storeUnlessBusy() {
        if (!busy) {
            store(() -> {});
        }
    }

    private void restore(List<UnsavedStudy> copies, List<String> problems) {
        copies.forEach(copy -> workspace.openUnsaved(copy.study(), copy.origin()));
        store(recovery::discardAdopted);
        if (!copies.isEmpty()) {
            notices.warn(Messages.get("files.recovered"));
        }
        if (!problems.isEmpty()) {
            dialogs.warning(Messages.get("files.recoveryTitle"), String.join("\n\n", problems));
        }
    }

    /** @param then runs only if the copies are safe */
    private void store(DiskStep then) {
        Map<String, UnsavedStudy> copies = Recovery.copiesOf(workspace);
        busy = true;
        disk.afterwards(() -> {
            try {
                attempt(cause -> Messages.get("files.autosaveFailed", cause), () -> {
                    recovery.keep(copies);
                    then.run();
                });
                attempt(cause -> Messages.get("files.settingsWriteFailed", cause), profile::storeSettings);
            } finally {
                busy = false;
            }
        });
    }

    /** Reports each kind of failure once, whatever its cause, since it would recur every few seconds. */
    private void attempt(UnaryOperator<String> wording, DiskStep step) {
        try {
            step.run();
        } catch (IOException failure) {
            if (reported.add(wording.apply(""))) {
                SwingUtilities.invokeLater(() -> notices.warn(wording.apply(FileErrors.describe(failure))));
            }
        }
    }

    /** Waits until all is on disk. The window has gone by now, so nobody is kept waiting. */
    @Override
    public void close() {
        timer.stop();
        store(() -> {});
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        disk.afterwards(() -> {
            attempt(cause -> Messages.get("files.autosaveCloseFailed", cause), recovery::close);
            closed.complete(true);
        });
        disk.close();
        closed.completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS).join();
    }
}
