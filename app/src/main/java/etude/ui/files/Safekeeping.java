package etude.ui.files;

import etude.format.io.FileErrors;
import etude.ui.shell.Feature;
import etude.ui.shell.Shell;
import etude.ui.widget.Dialogs;
import etude.workspace.Profile;
import etude.workspace.Recovery;
import etude.workspace.Recovery.Draft;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Keeps the settings and a copy of all unsaved work on disk, and at the start brings back what a crash left. */
public final class Safekeeping implements Feature {
    private static final int EVERY_MILLIS = 2000;
    private static final int CLOSING_SECONDS = 30;

    private interface Chore {
        void run() throws IOException;
    }

    private final Profile profile;
    private final Recovery recovery;
    private final ExecutorService disk = Executors.newSingleThreadExecutor(task -> new Thread(task, "Safekeeping"));
    private final Set<String> reported = new HashSet<>();
    private boolean busy;

    public Safekeeping(Profile profile) {
        this.profile = profile;
        recovery = new Recovery(profile.folder());
    }

    @Override
    public void install(Shell shell) {
        Timer timer = new Timer(EVERY_MILLIS, event -> {
            if (!busy) {
                store(shell, () -> {});
            }
        });
        timer.start();
        profile.notices().forEach(shell::warn);
        disk.execute(() -> attempt(shell, "Unsaved work could not be recovered", () -> {
            List<String> notices = new ArrayList<>();
            List<Draft> drafts = recovery.adopt(notices::add);
            SwingUtilities.invokeLater(() -> restore(shell, drafts, notices));
        }));
        shell.onClose(() -> {
            timer.stop();
            store(shell, () -> {});
            disk.execute(() -> attempt(shell, "Closing failed", recovery::close));
            awaitDisk();
        });
    }

    private void restore(Shell shell, List<Draft> drafts, List<String> notices) {
        if (disk.isShutdown()) {
            return;
        }
        drafts.forEach(draft -> shell.workspace().openUnsaved(draft.study(), draft.origin()));
        store(shell, recovery::discardAdopted);
        if (!drafts.isEmpty()) {
            shell.warn("Etude did not close properly last time. Your unsaved work has been recovered.");
        }
        if (!notices.isEmpty()) {
            Dialogs.warning(shell.window(), "Recovery", String.join("\n\n", notices));
        }
    }

    /** @param then runs only if the drafts are safe */
    private void store(Shell shell, Chore then) {
        Map<String, Draft> drafts = Recovery.draftsOf(shell.workspace());
        busy = true;
        disk.execute(() -> {
            try {
                attempt(shell, "Unsaved work is not protected against a crash", () -> {
                    recovery.keep(drafts);
                    then.run();
                });
                attempt(shell, "The settings could not be stored", profile::storeSettings);
            } finally {
                SwingUtilities.invokeLater(() -> busy = false);
            }
        });
    }

    /** The same trouble would come up every few seconds, so it is told once. */
    private void attempt(Shell shell, String trouble, Chore chore) {
        try {
            chore.run();
        } catch (IOException failure) {
            if (reported.add(trouble)) {
                SwingUtilities.invokeLater(() -> shell.warn(trouble + ": " + FileErrors.describe(failure)));
            }
        }
    }

    /** The window has gone by now, so nobody is kept waiting. */
    private void awaitDisk() {
        disk.shutdown();
        try {
            disk.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
