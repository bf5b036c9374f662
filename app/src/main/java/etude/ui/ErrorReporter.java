package etude.ui;

import etude.format.io.FileErrors;
import etude.text.Messages;
import etude.ui.widget.Dialogs;
import etude.workspace.ErrorLog;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.FocusManager;
import javax.swing.SwingUtilities;

/** Logs an error that nothing caught, and tells the user. The program goes on, so that work can be saved. */
final class ErrorReporter implements Thread.UncaughtExceptionHandler {
    private static final Duration QUIET = Duration.ofMinutes(1);

    private final ErrorLog log;
    private final Map<String, Instant> lastSeen = new ConcurrentHashMap<>();
    private final AtomicBoolean showing = new AtomicBoolean();

    ErrorReporter(ErrorLog log) {
        this.log = log;
    }

    /** An error in painting comes again with every repaint, so one that keeps coming is reported once. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        StackTraceElement[] trace = error.getStackTrace();
        Instant now = Instant.now();
        Instant before = lastSeen.put(error.getClass().getName() + Arrays.toString(Arrays.copyOf(trace, 3)), now);
        if (before == null || before.plus(QUIET).isBefore(now)) {
            new Thread(() -> report(thread.getName(), error), "Error log").start();
        }
    }

    private void report(String thread, Throwable error) {
        String message = Messages.get("window.error.message", error, logged(thread, error));
        if (showing.compareAndSet(false, true)) {
            SwingUtilities.invokeLater(() -> {
                new Dialogs(FocusManager.getCurrentManager().getActiveWindow())
                        .error(Messages.get("window.error.title"), message);
                showing.set(false);
            });
        }
    }

    private String logged(String thread, Throwable error) {
        try {
            log.append(thread, error);
            return Messages.get("window.error.logged", log.file());
        } catch (IOException failure) {
            return Messages.get("window.error.logFailed", FileErrors.describe(failure));
        }
    }
}
